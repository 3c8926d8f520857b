import { computed, signal } from '@preact/signals-core';
import type { Bounds } from '../../wasm/types/scene.ts';
import { choosePicture, isOwnSlice } from './choose-picture.ts';
import { Follower } from './follower.ts';
import { computeFrame, type Frame, type FrameRequest } from './frame.ts';
import type { Lab } from './lab.ts';
import { equal, steady } from './scenario/equal.ts';
import { defaultView } from './scenario/scenario.ts';
import { axesOf, fittedBounds, visibleBounds } from './scenario/viewport.ts';
import { planeOver } from './whole-model.ts';

/** The plot's picture and its window on it, and the frame that follows them, the outcome and the playhead. */
export function followPicture(lab: Lab, onError: (error: unknown) => void) {
  // While other data loads, the old picture keeps the view that it had.
  let shownView = defaultView;
  const view = computed(() => {
    if (lab.outcome.value?.problem.data.features === lab.data.features) shownView = lab.view;
    return shownView;
  });
  const picture = steady(() => lab.outcome.value && choosePicture(view.value, lab.outcome.value, lab.chosenClass));
  const ownBounds = steady(() => {
    const outcome = lab.outcome.value;
    if (!outcome) return null;
    return (
      view.value.bounds ?? fittedBounds(outcome.description, axesOf(view.value, outcome.problem.data.featureCount))
    );
  });
  const isOwn = computed(() => !picture.value || isOwnSlice(picture.value));

  // The view's bounds are in the units of its own axes. Any other picture is zoomed only while its axes mean the same.
  const zoomed = signal<{ of: unknown; bounds: Bounds | null } | null>(null);
  const meaning = steady(() => {
    const { data, settings } = lab.outcome.value?.problem ?? {};
    const ofModel = picture.value?.kind === 'score' && [settings?.terms, settings?.degree];
    return [picture.value, data?.features, ofModel];
  });
  const zoom = computed(() => {
    if (isOwn.value) return view.value.bounds;
    return zoomed.value && equal(zoomed.value.of, meaning.value) ? zoomed.value.bounds : null;
  });

  const sliceBounds = computed(() => {
    const [outcome, shown] = [lab.outcome.value, picture.value];
    if (!outcome || shown?.kind !== 'slice') return null;
    return shown.own ? ownBounds.value : (zoom.value ?? fittedBounds(outcome.description, shown.axes));
  });
  const slice = steady(() => {
    const [outcome, shown, bounds] = [lab.outcome.value, picture.value, sliceBounds.value];
    if (!outcome || shown?.kind !== 'slice' || !bounds) return null;
    const { axes } = shown;
    return { axes, bounds: visibleBounds(bounds, axes, lab.plotSize.value), held: outcome.description.means };
  });

  const frame: Follower<FrameRequest, Frame> = new Follower(
    () => {
      const outcome = lab.outcome.value;
      if (!outcome || !picture.value) return null;
      return {
        outcome,
        iteration: lab.playback.within(outcome.run?.iterations ?? 0),
        picture: picture.value,
        window: slice.value ?? { zoom: zoom.value, still: lab.dragging.value },
        size: lab.plotSize.value,
        threshold: lab.view.threshold,
      };
    },
    async (request, signal, publish) => {
      try {
        return await computeFrame(lab.client, request, frame.value, signal);
      } catch (error) {
        // The points alone are better than a model that belongs to other data.
        publish({ ...request, slice: 'axes' in request.window ? request.window : planeOver(), moment: null });
        throw error;
      }
    },
    { patience: Number.POSITIVE_INFINITY, onError },
  );

  const viewport = {
    /** Whether the plot is the view's own slice, the one picture on which points can be moved and added. */
    isOwn,
    /** The region that the user has chosen; null fits the picture. */
    zoom,
    /** The region that must be in sight, which may be ahead of the frame. */
    bounds: computed(() => sliceBounds.value ?? zoom.value ?? frame.value?.slice.bounds ?? null),
    show(bounds: Bounds | null): void {
      if (isOwn.value) lab.changeView({ bounds });
      else zoomed.value = { of: meaning.value, bounds };
    },
  };
  return { frame, bounds: ownBounds, viewport };
}

export type Viewport = ReturnType<typeof followPicture>['viewport'];
