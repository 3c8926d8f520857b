import { computed } from '@preact/signals-core';
import { Follower } from './follower.ts';
import { computeFrame, type Frame, type FrameRequest } from './frame.ts';
import type { Lab } from './lab.ts';
import { steady } from './scenario/equal.ts';
import { defaultView } from './scenario/scenario.ts';
import { axesOf, fittedBounds, visibleBounds } from './scenario/viewport.ts';

/** The plot's window on the data, and the frame that follows it, the outcome and the playhead. */
export function followPicture(lab: Lab, onError: (error: unknown) => void) {
  // While other data loads, the old picture keeps the view that it had.
  let shownView = defaultView;
  const placement = steady(() => {
    const outcome = lab.outcome.value;
    if (!outcome) return null;
    const { problem, description } = outcome;
    if (problem.data.features === lab.data.features) shownView = lab.view;
    const axes = axesOf(shownView, problem.data.featureCount);
    return { axes, bounds: shownView.bounds ?? fittedBounds(description, axes), held: description.means };
  });
  const slice = steady(() => {
    const place = placement.value;
    return place && { ...place, bounds: visibleBounds(place.bounds, place.axes, lab.plotSize.value) };
  });

  const frame: Follower<FrameRequest, Frame> = new Follower(
    () => {
      const outcome = lab.outcome.value;
      if (!outcome || !slice.value) return null;
      const iteration = lab.playback.within(outcome.run?.iterations ?? 0);
      return { outcome, iteration, slice: slice.value, size: lab.plotSize.value, threshold: lab.view.threshold };
    },
    async (request, signal, publish) => {
      try {
        return await computeFrame(lab.client, request, frame.value, signal);
      } catch (error) {
        // The points alone are better than a model that belongs to other data.
        publish({ ...request, moment: null });
        throw error;
      }
    },
    { patience: Number.POSITIVE_INFINITY, onError },
  );
  return { frame, bounds: computed(() => placement.value?.bounds ?? null) };
}
