import { refusal } from '../errors.ts';
import { flatten, isFlat, toWeights } from '../input.ts';
import type { Data, Settings } from '../types/problem.ts';
import type { Steps, Workspace } from '../workspace.ts';

interface Cases {
  weights: ArrayLike<number>;
  x: Data['x'];
  settings: Settings;
}

/** The numbers that cross into the core at a time, so that it never holds a second copy of a large x. */
const PIECE = 1 << 16;

export function* predict(workspace: Workspace, input: Cases): Steps<Float64Array> {
  const { core } = workspace;
  const settings = workspace.settings(input.settings);
  const weights = toWeights(input.weights, 'weights');
  const flat = isFlat(input.x);
  if (input.x.length === 0) return new Float64Array();

  const checkShape = (rows: number, features: number) => core.checkShape(rows, features, settings);
  const { x, featureCount } = flat
    ? { x: input.x as Float64Array, featureCount: core.featuresFor(weights.length, settings) }
    : flatten(input.x as ArrayLike<number>[], checkShape);
  const rows = flat ? x.length / featureCount : input.x.length;
  if (!Number.isInteger(rows)) throw refusal('unknownWidth', { count: x.length, weights: weights.length });
  checkShape(rows, featureCount);

  const model = workspace.own(new core.Model(weights, featureCount, settings));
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
