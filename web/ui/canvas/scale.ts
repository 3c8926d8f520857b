import { ticks } from 'd3-array';
import { toDigits, typeset } from '../text/numbers.ts';

export interface Range {
  min: number;
  max: number;
  log?: boolean;
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
  /** For a category, the names that stand at 0, 1, 2, … in place of numbers. */
  levels?: readonly string[];
}

/** Canvases misdraw coordinates that are too large for single precision. */
const farthest = 1e6;

/** Maps a range of values onto a run of pixels. */
export class Scale {
  readonly range: Range;
  readonly from: number;
  readonly to: number;
  readonly #low: number;
  readonly #span: number;

  constructor(range: Range, from: number, to: number) {
    this.range = range;
    this.from = from;
    this.to = to;
    this.#low = this.#warp(range.min);
    this.#span = this.#warp(range.max) - this.#low || 1;
  }

  #warp(value: number): number {
    return this.range.log ? Math.log10(Math.max(value, Number.MIN_VALUE)) : value;
  }

  pixel(value: number): number {
    const pixel = this.from + ((this.#warp(value) - this.#low) / this.#span) * (this.to - this.from);
    return Math.max(-farthest, Math.min(farthest, pixel));
  }

  value(pixel: number): number {
    const warped = this.#low + ((pixel - this.from) / (this.to - this.from)) * this.#span;
    return this.range.log ? 10 ** warped : warped;
  }

  /** The value at a pixel, with no more digits than a pointer can mean. */
  roundValue(pixel: number): number {
    const value = this.value(pixel);
    const grain = Math.floor(Math.log10(Math.abs(this.value(pixel + 1) - value)));
    const digits = Math.floor(Math.log10(Math.abs(value))) - grain + 1;
    return digits < 1 ? 0 : toDigits(value, Math.min(digits, 17));
  }

  /** Round values about `spacing` pixels apart. */
  ticks(spacing: number): number[] {
    const { min, max, log, whole } = this.range;
    // A step between ticks must be a number that doubles can hold, and count in.
    if (!(max - min > Math.max(1e-300, Math.abs(max) * 1e-14) && Number.isFinite(max - min))) return [];
    const wanted = Math.max(2, Math.abs(this.to - this.from) / spacing);
    if (!log || this.#span < 1) return ticks(min, max, wanted).filter((tick) => !whole || Number.isInteger(tick));
    const powers = ticks(Math.floor(this.#low), this.#low + this.#span, Math.max(wanted, 2)).filter(Number.isInteger);
    const leads = this.#span * 2 < wanted ? [1, 2, 5] : this.#span * 1.5 < wanted ? [1, 3] : [1];
    const candidates = powers.flatMap((power) => leads.map((lead) => Number(`${lead}e${power}`)));
    return candidates.filter((tick) => tick >= min && tick <= max);
  }
}

/** Each tick with its label. Ticks that take many digits to tell apart are all written in full. */
export function tickLabels(values: number[]): [tick: number, label: string][] {
  const rounded = values.map((value) => toDigits(value, 15));
  const areShort = rounded.every((value) => value === toDigits(value, 3));
  const inThousands = rounded.every((value) => Math.abs(value) < 1e4 || value % 1000 === 0);
  const label = (value: number) => {
    const size = Math.abs(value);
    if (!areShort || size === 0) return String(value);
    if (size >= 1e6 || size < 1e-3) return value.toExponential();
    return inThousands && size >= 1e4 ? `${value / 1000}k` : String(value);
  };
  return values.map((value, index) => [value, typeset(label(rounded[index]))]);
}

/** Both ends are included. */
export function evenSteps(from: number, to: number, count: number): Float64Array {
  return new Float64Array(count).map((_, step) => from + ((to - from) * step) / (count - 1));
}
