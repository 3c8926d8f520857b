import { batch } from '@preact/signals-core';
import type { Lab } from '../../state/lab.ts';
import type { Data } from '../../state/scenario/scenario.ts';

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
