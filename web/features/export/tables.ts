// The tables that can be saved, each made a slice at a time.
import { createBreather } from '../../../wasm/breather.ts';
import type { Run } from '../../../wasm/types/run.ts';
import type { Frame, Moment } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import type { Outcome } from '../../state/outcome.ts';
import { modelOf } from '../../state/scenario/scenario.ts';
import { className, termNames } from '../../ui/text/names.ts';
import type { Field, Rows } from './csv.ts';
import { rowOf } from './script.ts';
import { sourceColumns } from './source.ts';

/** A run with more numbers than this is written only at the iterations whose weights it kept. */
const mostReplayed = 1_000_000;

const between = <Value>(from: number, to: number, make: (index: number) => Value) =>
  Array.from({ length: to - from }, (_, offset) => make(from + offset));

/** Every row, with what the model at the playhead says of it. */
export function predictions(lab: Lab, { outcome }: Frame, { weights, assessment }: Moment): Rows {
  const { data } = outcome.problem;
  const { heldOut } = outcome.description;
  const { featureCount, classes } = data;
  const scored = classes.length === 2 ? [1] : [...classes.keys()];
  const source = sourceColumns(lab.words, data);
  const header = [
    ...source.header,
    ...data.features,
    data.label,
    ...scored.map((label) => `P(${className(data, label)})`),
    lab.words.export.predicted,
    ...(heldOut ? [lab.words.export.isTestRow] : []),
  ];
  async function slice(from: number, to: number): Promise<Field[][]> {
    const x = data.x.slice(from * featureCount, to * featureCount);
    const probabilities = await lab.client.request(
      'predict',
      { ...modelOf(outcome.problem, weights), x },
      { priority: 'run' },
    );
    const part = (values: Float64Array, width: number, row: number) =>
      values.subarray((row - from) * width, (row - from + 1) * width);
    return between(from, to, (row) => [
      ...source.of(row),
      ...part(x, featureCount, row),
      classes[data.y[row]],
      ...part(probabilities, scored.length, row),
      classes[assessment.predicted[row]],
      ...(heldOut ? [heldOut[row]] : []),
    ]);
  }
  return { header, count: data.y.length, width: header.length, slice };
}

/** The loss and the weights at each iteration whose loss was taken. */
export function history(lab: Lab, outcome: Outcome, { loss, testLoss, lossIterations, path, weights }: Run): Rows {
  const { problem } = outcome;
  const terms = termNames(outcome, lab.words.model.bias);
  const { classes } = problem.data;
  const names = classes.length === 2 ? terms : classes.flatMap((name) => terms.map((term) => `${name}: ${term}`));
  const header = [
    lab.words.export.iteration,
    lab.words.export.loss,
    ...(testLoss ? [lab.words.export.testLoss] : []),
    ...names,
  ];
  const stops = new Map(Array.from(path.iterations, (iteration, stop) => [iteration, stop]));
  const replays = loss.length * weights.length <= mostReplayed;
  const breathe = createBreather();

  async function line(index: number): Promise<Field[]> {
    const iteration = lossIterations[index];
    const stop = stops.get(iteration);
    const known =
      stop === undefined ? undefined : path.weights.subarray(stop * weights.length, (stop + 1) * weights.length);
    const found =
      known ?? (replays ? await lab.client.request('weightsAt', { ...problem, iteration }, { priority: 'run' }) : []);
    return [iteration, loss[index], ...(testLoss ? [testLoss[index]] : []), ...found];
  }
  const slice = (from: number, to: number) => breathe().then(() => Promise.all(between(from, to, line)));
  // A request costs as much as writing many numbers.
  return { header, count: loss.length, width: replays ? header.length + 50 : 10, slice };
}

/** The rows for a script that is too large to hold them. */
export function scriptRows({ problem: { data }, description: { heldOut } }: Outcome): Rows {
  const breathe = createBreather();
  const slice = (from: number, to: number) =>
    breathe().then(() => between(from, to, (row) => rowOf({ data, heldOut }, row)));
  return { count: data.y.length, width: data.featureCount + 2, slice };
}
