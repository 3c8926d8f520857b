// What the Data tab's table and form have in common.
import { batch } from '@preact/signals-core';
import type { Verdict } from '../../wasm/types/scene.ts';
import { Follower } from '../lab/follower.ts';
import type { Lab } from '../lab/lab.ts';
import type { Data } from '../scenario/scenario.ts';

/** What the model at the playhead says of some cases. */
export function followVerdicts(lab: Lab, cases: () => { x: number[] }[]): Follower<unknown, Verdict[]> {
  const ask = () => {
    const frame = lab.frame.value;
    if (!frame?.moment || frame.outcome.problem.data.features !== lab.data.features) return null;
    const { settings } = frame.outcome.problem;
    return { weights: frame.moment.weights, settings, threshold: frame.threshold, cases: cases() };
  };
  const follower = new Follower(ask, (input, signal) =>
    lab.client.request('verdicts', input, { priority: 'frame', signal }),
  );
  return follower as Follower<unknown, Verdict[]>;
}

/** A typed point can be anywhere, so the plot is fitted again if the point would be out of sight. */
export function changeInSight(lab: Lab, data: Data, x: ArrayLike<number>, group?: string): void {
  const slice = lab.frame.value?.slice;
  batch(() => {
    lab.changePoints(data, group);
    if (!slice) return;
    const [{ left, right, bottom, top }, [across, up]] = [slice.bounds, slice.axes];
    const inSight = x[across] > left && x[across] < right && (up === null || (x[up] > bottom && x[up] < top));
    if (!inSight) lab.changeView({ bounds: null });
  });
}
