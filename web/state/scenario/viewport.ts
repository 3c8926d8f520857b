import type { Bounds, Description, Slice } from '../../../wasm/types/scene.ts';
import type { View } from './scenario.ts';

export interface Size {
  width: number;
  height: number;
}

export const blankBounds: Bounds = { left: -4, right: 4, bottom: -4, top: 4 };
/** With one feature the vertical axis is the probability. */
const probabilityRange = { bottom: -0.15, top: 1.15 };

export function padded(least: number, most: number, share = 0.1): [number, number] {
  const spread = most - least;
  const margin = spread > Math.abs(most) * 1e-9 ? spread * share : Math.max(1, Math.abs(most) * 0.1);
  return [least - margin, most + margin];
}

export function axesOf(view: Pick<View, 'axes'>, featureCount: number): Slice['axes'] {
  if (featureCount === 1) return [0, null];
  return view.axes.every((feature) => feature < featureCount) ? [view.axes[0], view.axes[1]] : [0, 1];
}

export function fittedBounds({ minima, maxima, classCounts }: Description, [across, up]: Slice['axes']): Bounds {
  if (classCounts.every((count) => count === 0)) return blankBounds;
  const [left, right] = padded(minima[across], maxima[across]);
  const [bottom, top] = padded(minima[up ?? across], maxima[up ?? across]);
  return { left, right, bottom, top };
}

/** Scales about a point in data coordinates. A factor above 1 shows more. */
export function scaled(bounds: Bounds, [x, y]: [number, number], factorX: number, factorY = factorX): Bounds {
  return {
    left: x + (bounds.left - x) * factorX,
    right: x + (bounds.right - x) * factorX,
    bottom: y + (bounds.bottom - y) * factorY,
    top: y + (bounds.top - y) * factorY,
  };
}

export function shifted({ left, right, bottom, top }: Bounds, dx: number, dy: number): Bounds {
  return { left: left + dx, right: right + dx, bottom: bottom + dy, top: top + dy };
}

export function centreOf({ left, right, bottom, top }: Bounds): [number, number] {
  return [(left + right) / 2, (bottom + top) / 2];
}

/** Whether there are digits enough to draw this region. */
export function isDrawable({ left, right, bottom, top }: Bounds): boolean {
  const spans = (from: number, to: number) => to - from > Math.max(1e-200, Math.abs(to) * 1e-11) && to - from < 1e200;
  return spans(left, right) && spans(bottom, top);
}

/** What the plot shows of `bounds`: where the two features are on like scales, circles stay round. */
export function visibleBounds(bounds: Bounds, axes: Slice['axes'], { width, height }: Size): Bounds {
  if (axes[1] === null) return { ...bounds, ...probabilityRange };
  const shape = (bounds.right - bounds.left) / (bounds.top - bounds.bottom);
  if (shape > 2.5 || shape < 1 / 2.5) return bounds;
  const stretch = width / height / shape;
  return scaled(bounds, centreOf(bounds), Math.max(1, stretch), Math.max(1, 1 / stretch));
}
