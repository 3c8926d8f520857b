import type { Status } from './run.ts';
import type { Bounds, Polylines } from './scene.ts';

/** The same run at many learning rates. */
export interface AlphaMap {
  /** By ascending α. `loss` is the worst of the run's last ten losses, or null if it overflowed. */
  points: { alpha: number; loss: number | null; status: Status }[];
  /** The training rows that were used: all of them, or a random sample where that would take too long. */
  rows: number;
}

/** A rectangle in the plane of two weights, with every other weight held still. */
export interface WeightSlice {
  bounds: Bounds;
  axes: readonly [number, number];
  /** A value for every weight; those on the axes are ignored. */
  held: Float64Array;
}

/** The objective on a slice, as contours. */
export interface Landscape {
  /** Ascending, from the least loss in sight to the greatest. Each has closed lines around all that is below it. */
  levels: { loss: number; lines: Polylines }[];
  /** As for `AlphaMap`. */
  rows: number;
}

export type RowSet = 'training' | 'test';

/** How well one class is told from all the others. Null stands for a ratio of nothing to nothing. */
export interface Rates {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  falsePositiveRate: number | null;
  specificity: number | null;
}

export interface Confusion {
  /** `matrix[actual][predicted]` rows. */
  matrix: number[][];
  accuracy: number | null;
  /** The mean recall of the classes that have rows. */
  balancedAccuracy: number | null;
  /** The accuracy of always guessing the commonest class of these rows. */
  baselineAccuracy: number | null;
  /** For each class. */
  rates: Rates[];
}

/** One class against the rest at every threshold, from the strictest down. */
export interface Ranking {
  /** A point for each threshold, of at most about 2,000. The ROC curve begins at (0, 0), before the first. */
  falsePositiveRates: Float64Array;
  recalls: Float64Array;
  precisions: Float64Array;
  /** The areas under the ROC and precision-recall curves, from every row. */
  auc: number;
  averagePrecision: number;
}

/** How well the probabilities of one class match what happened. */
export interface Calibration {
  /** The mean of (h − y)². */
  brier: number | null;
  /** Null with fewer than three groups, or where something happened that was given no chance at all. */
  hosmerLemeshow: { statistic: number; df: number; p: number } | null;
  /** The rows between the deciles of P, in order: their count, their share in the class, and their mean P. */
  groups: { rows: number; observed: number; predicted: number }[];
  /** The rows of the class, and the others, in each twentieth of P. A bin holds its upper edge. */
  histograms: { positive: number[]; negative: number[] };
}

export interface MetricsOptions {
  /** With two classes, class 1 is predicted where its probability exceeds this. The default is 0.5. */
  threshold?: number;
  /** The default is the training rows. */
  rows?: RowSet;
  /** The class that is ranked and calibrated against the rest. The default is 1. */
  positive?: number;
}

export interface Metrics extends Confusion, Calibration {
  /** Null unless the rows hold the positive class and another. */
  ranking: Ranking | null;
}
