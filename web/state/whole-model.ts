// The score view and the probability view, which show a model of any number of features.
import { extent } from 'd3-array';
import { CodedError } from '../../wasm/coded-error.ts';
import { columnsOf } from '../../wasm/terms.ts';
import type { JobName, Jobs } from '../../wasm/types/jobs.ts';
import type { Bounds, Model, Slice } from '../../wasm/types/scene.ts';
import type { ProbabilityView, ScoreView } from '../../wasm/types/views.ts';
import type { ProbabilityPicture, ScorePicture } from './choose-picture.ts';
import type { Outcome } from './outcome.ts';
import type { LabProblem } from './scenario/scenario.ts';
import { blankBounds, centreOf, isDrawable, padded, type Size, scaled } from './scenario/viewport.ts';

export type Ask = <Name extends JobName>(job: Name, input: Jobs[Name]['input']) => Promise<Jobs[Name]['output']>;

/** What holds the axes still as a run plays: they are made for its last step. */
export interface Framing {
  outcome: Outcome;
  reference: Float64Array;
  bounds: Bounds;
}

const probabilities = { bottom: 0, top: 1 };
/** Pixels kept clear above and below, for the rugs and for the names of axes and regions. */
const headroom = 38;
/** Stands in for the infinite cut of a threshold of 0 or 1, since weights must be finite. */
const farthestCut = 1e100;
const held = new Float64Array(2);

/** A picture's own plane, as a slice of two features: across and up. */
export const planeOver = (bounds = blankBounds): Slice => ({ bounds, axes: [0, 1], held });

export function withHeadroom(bounds: Bounds, { height }: Size): Bounds {
  return scaled(bounds, centreOf(bounds), 1, height / Math.max(height - 2 * headroom, height / 2));
}

/** A score view's shading turns at its boundary, wherever the threshold has put that. */
export function shadingOf({ plane, cut }: ScoreView): Model {
  return cut
    ? { ...plane, weights: plane.weights.with(0, -Math.max(-farthestCut, Math.min(farthestCut, cut))) }
    : plane;
}

/** The model whose score is the place across. */
export const sigmoidAcross: Model = { weights: Float64Array.of(0, 1, 0), settings: { classes: 2 } };

export function askScores(
  ask: Ask,
  problem: LabProblem,
  { focus }: ScorePicture,
  weights: Float64Array,
  reference: Float64Array,
  threshold?: number,
): Promise<ScoreView> {
  return ask('scoreView', { ...problem, weights, reference, threshold, focus: focus ?? undefined });
}

/** Null for a run that has overflowed. `problem` may be a pin's, on the outcome's data. */
export async function askResponses(
  ask: Ask,
  { description }: Outcome,
  problem: LabProblem,
  { positive, against, by }: ProbabilityPicture,
  weights: Float64Array,
): Promise<ProbabilityView | null> {
  const columns = { against: against ?? undefined, by: by ?? undefined };
  try {
    return await ask('probabilityView', { ...problem, ...columns, weights, positive, held: description.means });
  } catch (error) {
    if (error instanceof CodedError && error.code === 'scoreOverflow') return null;
    throw error;
  }
}

/** With 0 in sight, where every row starts from. */
function rangeOf(values: Iterable<number> = [], margin = 0.08): [number, number] {
  const [least = 0, most = 0] = extent(values, (value) => (Number.isFinite(value) ? value : undefined));
  return padded(Math.min(least, 0), Math.max(most, 0), margin);
}

async function boundsFor(
  ask: Ask,
  outcome: Outcome,
  picture: ScorePicture | ProbabilityPicture,
  weights: Float64Array,
) {
  const { problem, description } = outcome;
  if (picture.kind === 'score') {
    const { across, up } = await askScores(ask, problem, picture, weights, weights);
    const [[left, right], [bottom, top]] = [rangeOf(across), rangeOf(up, 0.02)];
    return { left, right, bottom, top };
  }
  const column = picture.against === null ? null : columnsOf(problem.data)[picture.against];
  if (column?.levels) return { left: -0.6, right: column.levels.length - 0.4, ...probabilities };
  const [left, right] = column
    ? padded(description.minima[column.first], description.maxima[column.first], 0.05)
    : rangeOf((await askResponses(ask, outcome, problem, picture, weights))?.places);
  return { left, right, ...probabilities };
}

export async function frameRun(
  ask: Ask,
  outcome: Outcome,
  picture: ScorePicture | ProbabilityPicture,
  reference: Float64Array,
): Promise<Framing> {
  const bounds = await boundsFor(ask, outcome, picture, reference);
  return { outcome, reference, bounds: isDrawable(bounds) ? bounds : blankBounds };
}
