import type * as Bound from '../../build/wasm/logit.js';
import { toWeights } from '../input.ts';
import { termNames } from '../terms.ts';
import type { Jobs } from '../types/jobs.ts';
import type { Problem } from '../types/problem.ts';
import type { Assessment, Description, Field, Model, Polylines, Slice, Verdict } from '../types/scene.ts';
import type { FeatureFactor, TermFunction } from '../types/settings.ts';
import { finish, nameOf, type Steps, type Workspace } from '../workspace.ts';

/** The core marks a figure that does not exist with NaN, which goes no further than this. */
export const orNull = (value: number) => (Number.isNaN(value) ? null : value);

export function toPolylines({ coordinates, starts }: Bound.Polylines): Polylines {
  return Array.from(starts, (start, line) => coordinates.slice(start, starts[line + 1]));
}

export function modelOf(workspace: Workspace, model: Model, featureCount: number): Bound.Model {
  const settings = workspace.settings(model.settings, { ...model.names, featureCount });
  return workspace.own(new workspace.core.Model(model.weights, featureCount, settings));
}

/** The factors of each term, the bias first. */
export function termFactors(workspace: Workspace, { data, settings }: Problem): FeatureFactor[][] {
  const { core } = workspace;
  return core
    .termFactors(data.featureCount, workspace.settings(settings))
    .map((factors) =>
      factors.map(({ feature, function: value }) =>
        value === core.TermFunction.identity
          ? { feature }
          : { feature, function: nameOf(core.TermFunction, value) as TermFunction },
      ),
    );
}

export function* describe(workspace: Workspace, problem: Problem): Steps<Description> {
  const factors = termFactors(workspace, problem);
  const data = yield* workspace.dataset(problem.data);
  const describer = workspace.own(new workspace.core.Describer(data, workspace.settings(problem.settings)));
  const { heldOut, ...description } = (yield* finish(describer)).result();
  return {
    ...description,
    factors,
    terms: factors.map((term) => term.map(({ feature }) => feature)),
    names: termNames(factors, problem.data),
    heldOut: heldOut.length > 0 ? heldOut : null,
  };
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
  const { cases, threshold } = input;
  if (cases.length === 0) return [];
  const featureCount = cases[0].x.length;
  const model = modelOf(workspace, input, featureCount);
  const results: Verdict[] = [];
  for (const { x, y } of cases) {
    // A missing feature becomes NaN, which the core refuses by its place.
    const features = Float64Array.from({ length: featureCount }, (_, feature) => x[feature]);
    const verdict = core.judge(model, features, y ?? -1, threshold);
    if (results.push({ ...verdict, loss: orNull(verdict.loss) }) % 100 === 0) yield;
  }
  return results;
}

export function toCoreSlice({ bounds, axes, held }: Slice): Bound.Slice {
  return { bounds, xFeature: axes[0], yFeature: axes[1] ?? -1, held };
}

function surfaceOf(workspace: Workspace, model: Model, slice: Slice): Bound.Surface {
  return workspace.own(new workspace.core.Surface(modelOf(workspace, model, slice.held.length), toCoreSlice(slice)));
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
