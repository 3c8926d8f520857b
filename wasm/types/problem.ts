import type { Settings } from './settings.ts';

export { defaultSettings, type Optimizer } from './settings.ts';
export type { Settings };

/**
 * A column of a table. A number is one feature of `x`. A category is an indicator, 0 or 1, for each of its `levels` but
 * the `baseline`, in the levels' order.
 */
export interface Column {
  name: string;
  levels?: readonly string[];
  /** One of the levels; by default the first. */
  baseline?: string;
}

/** What terms can name. Without `columns` each feature is a column, named by `features` or else x1, x2, … */
export interface Names {
  columns?: readonly Column[];
  features?: readonly string[];
}

/** Data as a caller gives it. `x` is rows, or one row-major array; `y` holds classes 0 … K−1. */
export interface Data extends Names {
  x: readonly ArrayLike<number>[] | Float64Array;
  y: ArrayLike<number>;
  /** 1 for each test row and 0 for each training row, in place of the draw by `testFraction`. */
  test?: ArrayLike<number>;
}

/** Data as the page holds it. Never changed in place: its identity is its revision. */
export interface Dataset extends Readonly<Names> {
  readonly x: Float64Array;
  readonly y: Uint8Array;
  readonly featureCount: number;
  /** As in `Data`. To freeze a drawn split before rows are edited, put the description's `heldOut` here. */
  readonly test?: Uint8Array;
}

export interface Problem {
  data: Dataset;
  settings: Settings;
}
