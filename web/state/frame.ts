import type { Client } from '../../wasm/types/jobs.ts';
import type { Run } from '../../wasm/types/run.ts';
import type { Assessment, Bounds, Field, Model, Polylines, Slice } from '../../wasm/types/scene.ts';
import type { ProbabilityView, ScoreView } from '../../wasm/types/views.ts';
import type { Picture, ProbabilityPicture, ScorePicture } from './choose-picture.ts';
import type { Outcome } from './outcome.ts';
import { milestones, type Stop, stopBefore } from './path.ts';
import { equal } from './scenario/equal.ts';
import { isTable, modelOf, sameShape } from './scenario/scenario.ts';
import type { Size } from './scenario/viewport.ts';
import {
  type Ask,
  askResponses,
  askScores,
  type Framing,
  frameRun,
  planeOver,
  shadingOf,
  sigmoidAcross,
  withHeadroom,
} from './whole-model.ts';

/** For a picture that is no slice. `still` keeps the axes of the frame before, or every run of a drag would look alike. */
interface Fitting {
  zoom: Bounds | null;
  still: boolean;
}

export interface FrameRequest {
  outcome: Outcome;
  iteration: number;
  picture: Picture;
  window: Slice | Fitting;
  size: Size;
  threshold: number;
}

/** What is drawn of a model, in the picture's own coordinates. */
interface Drawing {
  /** The probability view has no shading. */
  field: Field | null;
  boundary: Polylines;
  /** Boundaries from all along the run; those before the playhead are its trail. */
  trail: { iteration: number; boundary: Polylines }[];
  /** In an unstable run, the boundaries of the last few steps. */
  swings: Polylines[];
  /** With a single feature, each class's probability along it. */
  curves: Float64Array[] | null;
  /** Where the rows stand in the score view. */
  scores?: ScoreView;
  /** The curves and bins of the probability view. */
  responses?: ProbabilityView | null;
}

/** The model at the playhead. */
export interface Moment extends Stop, Drawing {
  assessment: Assessment;
  /** For a table with a long equation, the run's last weights in standardised units, by which its terms are ranked. */
  standardized: Float64Array | null;
}

/** Everything that the views show at one instant, so that all of them show the same iteration. */
export interface Frame extends FrameRequest {
  /** The region in sight. Unless the picture is a slice, its two features are the places across and up. */
  slice: Slice;
  framing?: Framing;
  /** Null with no rows to train on. */
  moment: Moment | null;
}

/** At zero weights every class is as likely as any other, and there is no boundary. */
export function isUndecided({ weights }: Moment): boolean {
  return weights.every((weight) => weight === 0);
}

/** The shading is smooth, so it is sampled coarsely and stretched. */
const pixelsPerCell = 5;
const trailLength = 10;
const swingCount = 5;
export const boundaryResolution = 128;
const curveSteps = 400;
/** An equation of more terms than this, the bias among them, is not written in full. */
export const mostTermsWritten = 6;

type Drawn = Pick<Frame, 'slice' | 'framing'> & { drawing: Drawing };

function shade(ask: Ask, model: Model, slice: Slice, { width, height }: Size): Promise<Field> {
  const [columns, rows] = [width, height].map((pixels) => Math.ceil(pixels / pixelsPerCell));
  return ask('field', { ...model, slice, columns, rows });
}

/** `stops` are the playhead's, then the swings before it. */
async function drawSlice(
  ask: Ask,
  request: FrameRequest,
  run: Run,
  stops: Stop[],
  previous: Frame | null,
): Promise<Drawn> {
  const { outcome, size, threshold } = request;
  const slice = request.window as Slice;
  const model = modelOf(outcome.problem, stops[0].weights);
  const trace = (traced: Stop[], resolution: number) => {
    const models = traced.map(({ weights }) => modelOf(outcome.problem, weights));
    return ask('boundaries', { models, slice, threshold, resolution });
  };
  const traceTrail = async () => {
    const earlier = milestones(run, trailLength);
    const boundaries = await trace(earlier, boundaryResolution / 2);
    return earlier.map(({ iteration }, index) => ({ iteration, boundary: boundaries[index] }));
  };
  const same = previous?.outcome === outcome && previous.threshold === threshold && previous.slice === slice;
  const [field, [boundary, ...swings], trail, curves] = await Promise.all([
    shade(ask, model, slice, size),
    trace(stops, boundaryResolution),
    (same && previous.moment?.trail) || traceTrail(),
    slice.axes[1] === null ? ask('curves', { ...model, slice, count: curveSteps }) : null,
  ]);
  return { slice, drawing: { field, boundary, trail, swings, curves } };
}

/** Here the rows move and the boundary stays, so it leaves no trail. */
async function drawWhole(
  ask: Ask,
  request: FrameRequest,
  run: Run,
  [stop]: Stop[],
  previous: Frame | null,
): Promise<Drawn> {
  const { outcome, size } = request;
  const { problem } = outcome;
  const picture = request.picture as ScorePicture | ProbabilityPicture;
  const { zoom, still } = request.window as Fitting;
  const before = equal(previous?.picture, picture) ? previous?.framing : undefined;
  const alike = before?.outcome.problem.data === problem.data && sameShape(before.outcome.problem, problem);
  const framing =
    before && (before.outcome === outcome || (still && alike))
      ? before
      : await frameRun(ask, outcome, picture, run.weights);
  const slice = planeOver(zoom ?? withHeadroom(framing.bounds, size));
  const unmoved = framing === before && previous?.outcome === outcome && previous.iteration === stop.iteration;
  const kept = unmoved && previous.threshold === request.threshold ? previous.moment : null;
  const bare = { field: null, boundary: [], trail: [], swings: [], curves: null };

  if (picture.kind === 'probability') {
    const [responses, curves] = await Promise.all([
      kept?.responses ?? askResponses(ask, outcome, problem, picture, stop.weights),
      picture.against === null ? ask('curves', { ...sigmoidAcross, slice, count: curveSteps }) : null,
    ]);
    return { slice, framing, drawing: { ...bare, responses, curves } };
  }
  const threshold = problem.data.classes.length === 2 ? request.threshold : 0.5;
  const scores = kept?.scores ?? (await askScores(ask, problem, picture, stop.weights, framing.reference, threshold));
  const [field, [boundary]] = await Promise.all([
    shade(ask, shadingOf(scores), slice, size),
    ask('boundaries', { models: [scores.plane], slice, threshold, resolution: boundaryResolution }),
  ]);
  return { slice, framing, drawing: { ...bare, scores, field, boundary } };
}

/** `previous` lends whatever has not changed since. */
export async function computeFrame(
  client: Client,
  request: FrameRequest,
  previous: Frame | null,
  signal: AbortSignal,
): Promise<Frame> {
  const { outcome, picture, threshold } = request;
  const { problem, description, run } = outcome;
  if (!run) return { ...request, slice: request.window as Slice, moment: null };
  const ask: Ask = (job, input) => client.request(job, input, { priority: 'frame', signal });

  const stopAt = async (iteration: number): Promise<Stop> => {
    if (iteration === run.iterations) return { iteration, weights: run.weights };
    const known = stopBefore(run, iteration);
    if (known.iteration === iteration || outcome.progress < 1) return known;
    return { iteration, weights: await ask('weightsAt', { ...problem, iteration }) };
  };
  const isSlice = picture.kind === 'slice';
  const swingsShown = isSlice && run.status === 'unstable' ? Math.min(swingCount, request.iteration) : 0;
  const stops = await Promise.all(
    Array.from({ length: swingsShown + 1 }, (_, back) => stopAt(request.iteration - back)),
  );
  const { iteration, weights } = stops[0];
  const kept = previous?.outcome === outcome && previous.threshold === threshold ? previous.moment : null;
  const ranked = isTable(problem.data) && description.names.length > mostTermsWritten;

  const [assessment, { drawing, ...drawn }, standardized] = await Promise.all([
    kept?.iteration === iteration ? kept.assessment : ask('assess', { ...problem, weights, threshold }),
    (isSlice ? drawSlice : drawWhole)(ask, request, run, stops, previous),
    ranked ? (kept?.standardized ?? ask('standardizedWeights', { ...problem, weights: run.weights })) : null,
  ]);
  return { ...request, ...drawn, iteration, moment: { ...drawing, iteration, weights, assessment, standardized } };
}
