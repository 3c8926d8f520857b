import { refusal } from '../errors.ts';
import { flatten, isFlat, toWeights } from '../input.ts';
import { checkSettings } from '../settings.ts';
import { namedFeatureCount } from '../terms.ts';
import type { Data } from '../types/problem.ts';
import type { Model } from '../types/scene.ts';
import type { Steps, Workspace } from '../workspace.ts';

type Cases = Omit<Model, 'weights'> & { weights: ArrayLike<number>; x: Data['x'] };

/** The numbers that cross into the core at a time, so that it never holds a second copy of a large x. */
const PIECE = 1 << 16;

export function* predict(workspace: Workspace, input: Cases): Steps<Float64Array> {
  const { core } = workspace;
  const { terms, degree, classes = 2 } = checkSettings(input.settings);
  const weights = toWeights(input.weights, 'weights');
  const flat = isFlat(input.x);
  if (input.x.length === 0) return new Float64Array();

  const settingsFor = (featureCount: number) => workspace.settings(input.settings, { ...input.names, featureCount });
  const checkShape = (rows: number, features: number) => core.checkShape(rows, features, settingsFor(features));
  // A flat x does not show how wide its rows are.
  const width = () =>
    namedFeatureCount(input.names ?? {}) ?? (terms ? 0 : core.featuresFor(weights.length, degree, classes));
  const { x, featureCount } = flat
    ? { x: input.x as Float64Array, featureCount: width() }
    : flatten(input.x as ArrayLike<number>[], checkShape);
  const rows = flat ? x.length / featureCount : input.x.length;
  if (!Number.isInteger(rows)) throw refusal('unknownWidth', { count: x.length, weights: weights.length });
  checkShape(rows, featureCount);

  const model = workspace.own(new core.Model(weights, featureCount, settingsFor(featureCount)));
  const pieceRows = Math.ceil(PIECE / (featureCount + 1));
  let probabilities: Float64Array | undefined;
  for (let first = 0; first < rows; first += pieceRows) {
    const count = Math.min(pieceRows, rows - first);
    const piece = model.predict(x.subarray(first * featureCount, (first + count) * featureCount), count, first);
    const perRow = piece.length / count;
    probabilities ??= new Float64Array(rows * perRow);
    probabilities.set(piece, first * perRow);
    yield;
  }
  return probabilities as Float64Array;
}
