/** Data as a caller gives it. `x` is rows, or one row-major array; `y` holds classes 0 … K−1. */
export interface Data {
  x: readonly ArrayLike<number>[] | Float64Array;
  y: ArrayLike<number>;
}

/** Data as the page holds it. Never changed in place: its identity is its revision. */
export interface Dataset {
  readonly x: Float64Array;
  readonly y: Uint8Array;
  readonly featureCount: number;
}

export type Optimizer = 'batch' | 'stochastic' | 'momentum' | 'adam' | 'newton';

/** Every setting is optional. The defaults are those of `defaultSettings`. */
export interface Settings {
  alpha?: number;
  iterations?: number;
  /** Stop once no entry of the mean objective's gradient exceeds this. */
  tolerance?: number;
  /** Weights in the data's own units, bias first, or a named start. `'random'` follows `seed`. */
  initial?: ArrayLike<number> | 'zeros' | 'ones' | 'random';
  reduction?: 'mean' | 'sum';
  optimizer?: Optimizer;
  batchSize?: number;
  seed?: number;
  lambda?: number;
  penalty?: 'l2' | 'l1';
  degree?: number;
  standardize?: boolean;
  classes?: number;
  /** The share of each class that is held out of training, from 0 up to but not including 1. */
  testFraction?: number;
  splitSeed?: number;
}

export const defaultSettings = {
  alpha: 0.1,
  iterations: 500,
  initial: 'zeros',
  reduction: 'mean',
  optimizer: 'batch',
  batchSize: 1,
  seed: 0,
  lambda: 0,
  penalty: 'l2',
  degree: 1,
  standardize: false,
  testFraction: 0,
  splitSeed: 0,
} as const satisfies Settings;

export interface Problem {
  data: Dataset;
  settings: Settings;
}
