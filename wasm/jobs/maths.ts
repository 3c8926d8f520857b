import type * as Bound from '../../build/wasm/logit.js';
import { designSettings } from '../settings.ts';
import type { Jobs } from '../types/jobs.ts';
import type { Line, Standing, Study, Terrain, WorkedLine, WorkedPoint, Worksheet } from '../types/maths.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';
import { replay } from './descent.ts';

/** As many rows as the core takes in hand at once. */
const handful = 256;
const terrainSteps = 100;

function* workRows(workspace: Workspace, input: Omit<Study, 'weight'>): Steps<Bound.WorkedRows> {
  return workspace.own(new workspace.core.WorkedRows(yield* workspace.design(input), input.weights));
}

export function* workPoint(workspace: Workspace, input: Jobs['workPoint']['input']): Steps<WorkedPoint> {
  const worked = yield* workRows(workspace, input);
  worked.take(Int32Array.of(input.row));
  return worked.point(input.weight, input.threshold, input.written);
}

export function* survey(workspace: Workspace, input: Jobs['survey']['input']): Steps<Standing[]> {
  const worked = yield* workRows(workspace, input);
  worked.takeSample(input.row);
  const values = worked.survey(input.weight);
  return Array.from({ length: values.length / 5 }, (_, index) => {
    const [row, logOdds, probability, likelihood, loss] = values.subarray(5 * index);
    return { row, logOdds, probability, likelihood, loss };
  });
}

export function* pulls(workspace: Workspace, input: Jobs['pulls']['input']): Steps<Float64Array> {
  const worked = yield* workRows(workspace, input);
  const lengths = new Float64Array(input.data.y.length);
  for (let first = 0; first < lengths.length; first += handful) {
    worked.take(new Int32Array(Math.min(handful, lengths.length - first)).map((_, offset) => first + offset));
    lengths.set(worked.pulls(), first);
    yield;
  }
  return lengths;
}

export function* worksheet(workspace: Workspace, input: Jobs['worksheet']['input']): Steps<Worksheet> {
  const sheet = new workspace.core.Worksheet(yield* replay(workspace, input), input.row, input.listed);
  const { listed, lines, termCount, ...step } = (yield* finish(workspace.own(sheet))).result();
  const width = lines.length / listed.length;
  const lineOf = (row: number, index: number): WorkedLine => {
    const line = lines.subarray(index * width, (index + 1) * width);
    const outputs = Array.from({ length: step.sum.length / termCount }, (_, k): WorkedLine['outputs'][0] => {
      const [score, probability, residual] = line.subarray(termCount + 3 * k);
      return [score, probability, residual];
    });
    return { row, terms: line.slice(0, termCount), outputs, shares: line.slice(-step.sum.length) };
  };
  return { ...step, lines: Array.from(listed, lineOf) };
}

export function* line(workspace: Workspace, { data, settings }: Jobs['line']['input']): Steps<Line> {
  const problem = { data, settings: { ...settings, standardize: true } };
  const design = yield* workspace.design(problem);
  const place = { kind: 'line', problem, dependsOn: designSettings };
  return (yield* finish(workspace.cached(place, () => new workspace.core.LineFit(design), [design]))).result();
}

export function* lineOutputs(workspace: Workspace, input: Jobs['lineOutputs']['input']): Steps<Float64Array> {
  const cut = workspace.own(new workspace.core.Model(input.weights, 1, workspace.settings(input.settings)));
  yield;
  return workspace.core.lineOutputs(cut, input.places);
}

export function* terrain(workspace: Workspace, input: Study): Steps<Terrain> {
  const worked = yield* workRows(workspace, input);
  worked.takeSample(-1);
  return worked.terrain(input.weight, terrainSteps);
}
