import { sum } from 'd3-array';
import type { Bounds, Slice } from '../../../wasm/types/scene.ts';
import { type Data, isTable } from '../../state/scenario/scenario.ts';
import { type Axes, nearestOnSegment, type Pixel } from '../../ui/canvas/axes.ts';

/** More points than this only hide one another, and cost frames. */
const mostDrawn = 3000;
/** The last rows are in every sample, so that a point that has just been added can be seen. */
const newest = 100;
/** 2³² over the golden ratio: its multiples spread more evenly than any others. */
const goldenTurn = 0x9e3779b9;
/** The largest pile's radius, as a share of the plot's shorter side. */
const widestPile = 0.05;

/** Each row's place, `stride` numbers on from the last. With nothing up, the classes stand in rows from 0 to 1. */
export interface Places {
  across: Float64Array;
  up: Float64Array | null;
  stride?: number;
}

function placesOn({ x, featureCount }: Data, [across, up]: Slice['axes']): Places {
  return { across: x.subarray(across), up: up === null ? null : x.subarray(up), stride: featureCount };
}

/** Where the rows of some data stand on the plot. */
export class Placement {
  readonly data: Data;
  slice: Slice;
  axes: Axes;
  /** The rows that are drawn, ascending: all those in sight, or an even sample of them. */
  readonly rows: number[] = [];
  /** In a table, the rows of each place that several share, the largest pile first. */
  readonly piles: number[][] = [];
  /** The rows that are drawn, and are in no pile. */
  readonly lone: number[];
  readonly inSight: number;
  /** How many of those the marks stand for. */
  readonly drawn: number;
  readonly #places: Required<Places>;

  /** Without `places`, the rows stand at their own values on the slice's axes. */
  constructor(data: Data, slice: Slice, axes: Axes, places = placesOn(data, slice.axes)) {
    this.data = data;
    this.slice = slice;
    this.axes = axes;
    this.#places = { stride: 1, ...places };
    this.inSight = this.#scan(slice.bounds, 1);
    this.#scan(slice.bounds, mostDrawn / this.inSight, (row) => this.rows.push(row));
    const groups = isTable(data) ? this.#gather() : null;
    this.lone = groups?.filter((rows) => rows.length === 1).flat() ?? this.rows;
    if (groups) this.piles = groups.filter((rows) => rows.length > 1).sort((a, b) => b.length - a.length);
    this.drawn = this.lone.length + sum(this.piles, (rows) => rows.length);
  }

  /** Counts, and may visit, a share of the rows in a region. This passes over a million in a few milliseconds. */
  #scan({ left, right, bottom, top }: Bounds, share: number, visit?: (row: number) => void): number {
    const { across, up, stride } = this.#places;
    const length = Math.min(this.data.y.length, across.length);
    const cut = Math.ceil(Math.min(share, 1) * 2 ** 29);
    let count = 0;
    for (let row = 0, at = 0; row < length; row += 1, at += stride) {
      // Whether a row is in the share depends on its number alone, so the sample does not shimmer as the plot is panned.
      if (Math.imul(row, goldenTurn) >>> 3 >= cut && row < length - newest) continue;
      const height = up === null ? this.#up(row) : up[at];
      if (!(across[at] >= left && across[at] <= right && height >= bottom && height <= top)) continue;
      count += 1;
      visit?.(row);
    }
    return count;
  }

  /** The rows at each place that is drawn. Where the sample has rows that coincide, every row is counted. */
  #gather(): number[][] {
    const groups: number[][] = [];
    const byPlace = new Map<number, Map<number, number[]>>();
    const groupOf = (row: number) => byPlace.get(this.#across(row))?.get(this.#up(row));
    const open = (row: number) => {
      const [across, group] = [this.#across(row), [] as number[]];
      byPlace.set(across, (byPlace.get(across) ?? new Map()).set(this.#up(row), group));
      groups.push(group);
      return group;
    };
    for (const row of this.rows) groupOf(row) ?? open(row);
    if (groups.length === this.rows.length) return this.rows.map((row) => [row]);
    this.#scan(this.slice.bounds, 1, (row) =>
      (groupOf(row) ?? (groups.length < mostDrawn ? open(row) : null))?.push(row),
    );
    return groups;
  }

  #across(row: number): number {
    return this.#places.across[row * this.#places.stride];
  }

  #up(row: number): number {
    const { up, stride } = this.#places;
    return up === null ? this.data.y[row] / (this.data.classes.length - 1) : up[row * stride];
  }

  /** Whether the picture has a place for rows at all. */
  get hasRows(): boolean {
    return this.#places.across.length > 0;
  }

  /** The rows that coincide with this one, itself among them. */
  pileOf(row: number): number[] {
    const [across, up] = [this.#across(row), this.#up(row)];
    return this.piles.find(([first]) => this.#across(first) === across && this.#up(first) === up) ?? [row];
  }

  /** A mark's area follows its count, on a scale that gives the largest pile room. None is smaller than a point. */
  radiusFor(count: number): number {
    const { radius, piles, axes } = this;
    const [, , width, height] = axes.area;
    const widest = Math.max(2 * radius, widestPile * Math.min(width, height));
    const forEach = Math.min(radius ** 2, (widest ** 2 - radius ** 2) / ((piles[0]?.length ?? 1) - 1));
    return Math.sqrt(radius ** 2 + (count - 1) * forEach);
  }

  /** Points shrink as they crowd. */
  get radius(): number {
    const [, , width, height] = this.axes.area;
    return Math.max(
      1.7,
      Math.min(5.2, 0.1 * Math.sqrt((width * height) / (this.lone.length + this.piles.length + 1)) + 0.6),
    );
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
    for (const row of [...this.piles.map(([first]) => first), ...this.lone]) {
      const distance = this.#distance(row, pixel);
      if (distance <= least) [best, least] = [row, distance];
    }
    const covers = (pile: number[]) => this.#distance(pile[0], pixel) <= this.radiusFor(pile.length);
    return best ?? this.piles.findLast(covers)?.[0] ?? null;
  }

  /** Every row within reach of a line segment, drawn or not, ascending. */
  within(from: Pixel, to: Pixel, reach: number): number[] {
    const { x, y } = this.axes;
    const [left, right] = [Math.min(from[0], to[0]) - reach, Math.max(from[0], to[0]) + reach];
    const [top, bottom] = [Math.min(from[1], to[1]) - reach, Math.max(from[1], to[1]) + reach];
    // A stroke may run on past the edge, where the user cannot see what it meets.
    const [[x0, y0], [x1, y1]] = [this.axes.clamp([left, top]), this.axes.clamp([right, bottom])];
    const near: number[] = [];
    const region = { left: x.value(x0), right: x.value(x1), bottom: y.value(y1), top: y.value(y0) };
    this.#scan(region, 1, (row) => near.push(row));
    return near.filter((row) => this.#distance(row, nearestOnSegment(from, to, this.pixelOf(row))) <= reach);
  }
}
