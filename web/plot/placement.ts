import type { Slice } from '../../wasm/types/scene.ts';
import type { Axes, Pixel } from '../canvas/axes.ts';
import type { Data } from '../scenario/scenario.ts';

/** More points than this only hide one another, and cost frames. */
const mostDrawn = 3000;
const goldenFraction = 0.6180339887498949;

/** Where the rows of some data stand on the plot. */
export class Placement {
  readonly data: Data;
  readonly slice: Slice;
  axes: Axes;
  /** The rows that are drawn, ascending: all those in sight, or an even sample of them. */
  readonly rows: number[] = [];
  readonly inSight: number;

  constructor(data: Data, slice: Slice, axes: Axes) {
    this.data = data;
    this.slice = slice;
    this.axes = axes;
    const { left, right, bottom, top } = slice.bounds;
    const visible = new Int32Array(data.y.length);
    let count = 0;
    for (let row = 0; row < visible.length; row += 1) {
      const [x, y] = [this.#across(row), this.#up(row)];
      if (x >= left && x <= right && y >= bottom && y <= top) visible[count++] = row;
    }
    this.inSight = count;
    // Whether a row is sampled depends on its number alone, so the sample does not shimmer as the plot is panned.
    const share = mostDrawn / count;
    for (let index = 0; index < count; index += 1) {
      const turn = visible[index] * goldenFraction;
      if (turn - Math.floor(turn) < share) this.rows.push(visible[index]);
    }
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

  /** Every row within reach of a pixel, drawn or not, ascending. */
  within(pixel: Pixel, reach: number): number[] {
    const rows = [];
    for (let row = 0; row < this.data.y.length; row += 1) if (this.#distance(row, pixel) <= reach) rows.push(row);
    return rows;
  }
}
