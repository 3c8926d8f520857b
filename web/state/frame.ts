import type { Client } from '../../wasm/types/jobs.ts';
import type { Assessment, Field, Polylines, Slice } from '../../wasm/types/scene.ts';
import type { Outcome } from './outcome.ts';
import { milestones, type Stop, stopBefore } from './path.ts';
import { modelOf } from './scenario/scenario.ts';
import type { Size } from './scenario/viewport.ts';

export interface FrameRequest {
  outcome: Outcome;
  iteration: number;
  slice: Slice;
  size: Size;
  threshold: number;
}

/** The model at the playhead. */
export interface Moment extends Stop {
  assessment: Assessment;
  field: Field;
  boundary: Polylines;
  /** Boundaries from all along the run; those before the playhead are its trail. */
  trail: { iteration: number; boundary: Polylines }[];
  /** In an unstable run, the boundaries of the last few steps. */
  swings: Polylines[];
  /** With a single feature, each class's probability along it. */
  curves: Float64Array[] | null;
}

/** Everything that the views show at one instant, so that all of them show the same iteration. */
export interface Frame extends FrameRequest {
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

/** `previous` lends whatever has not changed since. */
export async function computeFrame(
  client: Client,
  request: FrameRequest,
  previous: Frame | null,
  signal: AbortSignal,
): Promise<Frame> {
  const { outcome, slice, size, threshold } = request;
  const { problem, run } = outcome;
  if (!run) return { ...request, moment: null };
  const options = { priority: 'frame', signal } as const;

  const stopAt = async (iteration: number): Promise<Stop> => {
    if (iteration === run.iterations) return { iteration, weights: run.weights };
    const known = stopBefore(run, iteration);
    if (known.iteration === iteration || outcome.progress < 1) return known;
    return { iteration, weights: await client.request('weightsAt', { ...problem, iteration }, options) };
  };
  const trace = (stops: Stop[], resolution: number) => {
    const models = stops.map(({ weights }) => modelOf(problem, weights));
    return client.request('boundaries', { models, slice, threshold, resolution }, options);
  };
  const traceTrail = async () => {
    const stops = milestones(run, trailLength);
    const boundaries = await trace(stops, boundaryResolution / 2);
    return stops.map(({ iteration }, index) => ({ iteration, boundary: boundaries[index] }));
  };

  const swingsShown = run.status === 'unstable' ? Math.min(swingCount, request.iteration) : 0;
  const stops = await Promise.all(
    Array.from({ length: swingsShown + 1 }, (_, back) => stopAt(request.iteration - back)),
  );
  const { iteration, weights } = stops[0];
  const kept = previous?.outcome === outcome && previous.threshold === threshold ? previous.moment : null;
  const [columns, rows] = [size.width, size.height].map((pixels) => Math.ceil(pixels / pixelsPerCell));

  const [assessment, field, [boundary, ...swings], trail, curves] = await Promise.all([
    kept?.iteration === iteration
      ? kept.assessment
      : client.request('assess', { ...problem, weights, threshold }, options),
    client.request('field', { ...modelOf(problem, weights), slice, columns, rows }, options),
    trace(stops, boundaryResolution),
    kept && previous?.slice === slice ? kept.trail : traceTrail(),
    slice.axes[1] === null
      ? client.request('curves', { ...modelOf(problem, weights), slice, count: 400 }, options)
      : null,
  ]);
  return { ...request, iteration, moment: { iteration, weights, assessment, field, boundary, trail, swings, curves } };
}
