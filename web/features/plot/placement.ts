import type { Bounds, Slice } from '../../../wasm/types/scene.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { type Axes, nearestOnSegment, type Pixel } from '../../ui/canvas/axes.ts';

/** More points than this only hide one another, and cost frames. */
const mostDrawn = 3000;
/** The last rows are in every sample, so that a point that has just been added can be seen. */
const newest = 100;
/** 2³² over the golden ratio: its multiples spread more evenly than any others. */
const goldenTurn = 0x9e3779b9;

/** Where the rows of some data stand on the plot. */
export class Placement {
  readonly data: Data;
  slice: Slice;
  axes: Axes;
  /** The rows that are drawn, ascending: all those in sight, or an even sample of them. */
  readonly rows: number[] = [];
  readonly inSight: number;

  constructor(data: Data, slice: Slice, axes: Axes) {
    this.data = data;
    this.slice = slice;
    this.axes = axes;
    this.inSight = this.#scan(slice.bounds, 1);
    this.#scan(slice.bounds, mostDrawn / this.inSight, this.rows);
  }

  /** Counts, and may list, a share of the rows in a region. This passes over a million in a few milliseconds. */
  #scan({ left, right, bottom, top }: Bounds, share: number, listed?: number[]): number {
    const { x, y, featureCount } = this.data;
    const [across, up] = this.slice.axes;
    const cut = Math.ceil(Math.min(share, 1) * 2 ** 29);
    let count = 0;
    for (let row = 0, at = 0; row < y.length; row += 1, at += featureCount) {
      // Whether a row is in the share depends on its number alone, so the sample does not shimmer as the plot is panned.
      if (Math.imul(row, goldenTurn) >>> 3 >= cut && row < y.length - newest) continue;
      const height = up === null ? this.#up(row) : x[at + up];
      if (x[at + across] < left || x[at + across] > right || height < bottom || height > top) continue;
      count += 1;
      listed?.push(row);
    }
    return count;
  }

  #across(row: number): number {
    return this.data.x[row * this.data.featureCount + this.slice.axes[0]];
  }

  /** With one feature, the classes stand in rows from 0 to 1. */
  #up(row: number): number {
    const { x, y, featureCount, classes } = this.data;
    const feature = this.slice.axes[1];
    return feature === null ? y[row] / (classes.length - 1) : x[row * featureCount + feature];
  }

  /** Points shrink as they crowd. */
  get radius(): number {
    const [, , width, height] = this.axes.area;
    return Math.max(1.7, Math.min(5.2, 0.1 * Math.sqrt((width * height) / (this.rows.length + 1)) + 0.6));
  }

  pixelOf(row: number): Pixel {
    return [this.axes.x.pixel(this.#across(row)), this.axes.y.pixel(this.#up(row))];
  }

  /** The features at a pixel. Those that are not on the plot are taken from `others`. */
  featuresAt([x, y]: Pixel, others: Float64Array = this.slice.held): Float64Array {
    const features = others.slice();
    const [across, up] = this.slice.axes;
    features[across] = this.axes.x.roundValue(x);
    if (up !== null) features[up] = this.axes.y.roundValue(y);
    return features;
  }

  #distance(row: number, [x, y]: Pixel): number {
    const [dx, dy] = [this.axes.x.pixel(this.#across(row)) - x, this.axes.y.pixel(this.#up(row)) - y];
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The drawn row nearest a pixel, if one is within reach. */
  nearest(pixel: Pixel, reach: number): number | null {
    let [best, least] = [null as number | null, reach];
    for (const row of this.rows) {
      const distance = this.#distance(row, pixel);
      if (distance <= least) [best, least] = [row, distance];
    }
    return best;
  }

  /** Every row within reach of a line segment, drawn or not, ascending. */
  within(from: Pixel, to: Pixel, reach: number): number[] {
    const { x, y } = this.axes;
    const [left, right] = [Math.min(from[0], to[0]) - reach, Math.max(from[0], to[0]) + reach];
    const [top, bottom] = [Math.min(from[1], to[1]) - reach, Math.max(from[1], to[1]) + reach];
    // A stroke may run on past the edge, where the user cannot see what it meets.
    const [[x0, y0], [x1, y1]] = [this.axes.clamp([left, top]), this.axes.clamp([right, bottom])];
    const near: number[] = [];
    this.#scan({ left: x.value(x0), right: x.value(x1), bottom: y.value(y1), top: y.value(y0) }, 1, near);
    return near.filter((row) => this.#distance(row, nearestOnSegment(from, to, this.pixelOf(row))) <= reach);
  }
}
