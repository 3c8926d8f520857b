import type * as Bound from '../../build/wasm/logit.js';
import { toWeights } from '../input.ts';
import type { Jobs } from '../types/jobs.ts';
import type { Problem } from '../types/problem.ts';
import type { Assessment, Description, Field, Model, Polylines, Slice, Verdict } from '../types/scene.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';

/** The core marks a figure that does not exist with NaN, which goes no further than this. */
export const orNull = (value: number) => (Number.isNaN(value) ? null : value);

export function toPolylines({ coordinates, starts }: Bound.Polylines): Polylines {
  return Array.from(starts, (start, line) => coordinates.slice(start, starts[line + 1]));
}

export function* describe(workspace: Workspace, { data, settings }: Problem): Steps<Description> {
  const { core } = workspace;
  const checked = workspace.settings(settings);
  const lists = core.termFactors(data.featureCount, checked);
  const terms = [];
  for (let at = 0; at < lists.length; at += lists[at] + 1) terms.push([...lists.subarray(at + 1, at + 1 + lists[at])]);
  const describer = yield* finish(workspace.own(new core.Describer(yield* workspace.dataset(data), checked)));
  const { heldOut, ...description } = describer.result();
  return { ...description, terms, heldOut: heldOut.length > 0 ? heldOut : null };
}

export function* assess(workspace: Workspace, input: Jobs['assess']['input']): Steps<Assessment> {
  const weights = toWeights(input.weights, 'weights');
  if (input.data.y.length === 0) {
    const sums = { loss: 0, meanLoss: 0, summedLoss: 0, logLikelihood: 0, penalty: 0, accuracy: 0 };
    const gradient = new Float64Array(weights.length);
    return { ...sums, gradient, testLoss: null, testAccuracy: null, predicted: new Uint8Array() };
  }
  const design = yield* workspace.design(input);
  const assessor = new workspace.core.Assessor(design, workspace.settings(input.settings), weights, input.threshold);
  const result = (yield* finish(workspace.own(assessor))).result();
  return { ...result, testLoss: orNull(result.testLoss), testAccuracy: orNull(result.testAccuracy) };
}

export function* verdicts(workspace: Workspace, input: Jobs['verdicts']['input']): Steps<Verdict[]> {
  const { core } = workspace;
  const { weights, settings, cases, threshold } = input;
  if (cases.length === 0) return [];
  const featureCount = cases[0].x.length;
  const model = workspace.own(new core.Model(weights, featureCount, workspace.settings(settings)));
  const results: Verdict[] = [];
  for (const { x, y } of cases) {
    // A missing feature becomes NaN, which the core refuses by its place.
    const features = Float64Array.from({ length: featureCount }, (_, feature) => x[feature]);
    const verdict = core.judge(model, features, y ?? -1, threshold);
    if (results.push({ ...verdict, loss: orNull(verdict.loss) }) % 100 === 0) yield;
  }
  return results;
}

function surfaceOf(workspace: Workspace, { weights, settings }: Model, { bounds, axes, held }: Slice): Bound.Surface {
  const slice = { bounds, xFeature: axes[0], yFeature: axes[1] ?? -1, held };
  return workspace.own(new workspace.core.Surface(weights, workspace.settings(settings), slice));
}

export function* field(workspace: Workspace, input: Jobs['field']['input']): Steps<Field> {
  const { slice, columns, rows } = input;
  const surface = surfaceOf(workspace, input, slice);
  yield;
  return { ...surface.field(columns, rows), columns, rows };
}

export function* boundaries(workspace: Workspace, input: Jobs['boundaries']['input']): Steps<Polylines[]> {
  const { models, slice, threshold, resolution } = input;
  const results = [];
  for (const model of models) {
    results.push(toPolylines(surfaceOf(workspace, model, slice).boundary(threshold, resolution)));
    yield;
  }
  return results;
}

export function* curves(workspace: Workspace, input: Jobs['curves']['input']): Steps<Float64Array[]> {
  const { slice, count } = input;
  const surface = surfaceOf(workspace, input, { ...slice, axes: [slice.axes[0], null] });
  yield;
  const values = surface.curves(count);
  return Array.from({ length: values.length / count }, (_, k) => values.slice(k * count, (k + 1) * count));
}
