// Pictures of a model of any number of features. Weights are in the data's own units.
import type { RowSet } from './analysis.ts';
import type { Problem } from './problem.ts';
import type { Model, Slice } from './scene.ts';
import type { ColumnReference } from './settings.ts';

export interface ScoreViewInput extends Problem {
  weights: Float64Array;
  /**
   * The weights that fix the vertical axis; by default `weights`. Give a run's last weights for all of its frames: the
   * axis is then found once, and rows move only sideways as the run plays. Three classes have no use for it.
   */
  reference?: Float64Array;
  /** With more than three classes, the one that is set against the rest. The default is 0. */
  focus?: number;
  /** With two classes, class 1 is predicted where its probability exceeds this. The default is 0.5. */
  threshold?: number;
}

/**
 * Every row of the data, test rows too, placed so that its side of the boundary is its prediction.
 *
 * | Classes | `across`                               | `up`                     | Predicted                         |
 * | ------- | -------------------------------------- | ------------------------ | --------------------------------- |
 * | 2       | the score z                            | what z leaves            | class 1 right of `cut`            |
 * | 3       | z₁ − z₀                                | z₂ − z₀                  | the largest of 0, across and up   |
 * | more    | the focus's score less the best other  | what that class's leaves | the focus right of `cut`          |
 *
 * What a score leaves is the first principal direction of the standardised terms once the score is regressed out, in
 * standard deviations about 0. It is all zeros for a model of one term. A row on a boundary has the lower class.
 */
export interface ScoreView {
  across: Float64Array;
  up: Float64Array;
  /** Where the upright boundary crosses: ±Infinity at a threshold of 1 or 0, and null with three classes. */
  cut: number | null;
  /**
   * The picture as a model of two features, across and up, to give to `field` and `boundaries`. With more than three
   * classes it has two: the rest and the focus. Trace those at a threshold of 0.5; their shades are not probabilities.
   */
  plane: Model;
}

export interface MisplacedInput extends Problem {
  weights: Float64Array;
  /** Its bounds play no part. */
  slice: Slice;
  threshold: number;
}

/** The rows that a slice draws in the region of another class than the model gives them. */
export interface Misplaced {
  count: number;
  /** 1 for each of them. */
  rows: Uint8Array;
}

export interface ProbabilityViewInput extends Problem {
  weights: Float64Array;
  /** The column that runs across. Without one it is the log-odds of the class, and each curve is the sigmoid. */
  against?: ColumnReference;
  /** A category, or a column of 0s and 1s, whose levels get a curve and bins each. It need not be in the model. */
  by?: ColumnReference;
  /** A value for every feature, at which the curves hold those that they do not set: the description's `means`, say. */
  held: Float64Array;
  /** The class whose probability is shown. The default is 1. */
  positive?: number;
  /** The rows to bin. The default is the training rows. */
  rows?: RowSet;
  /** Bins of equal width, 10 by default. An axis of up to twice as many distinct values gets a bin for each. */
  bins?: number;
  /** The points on a curve, 100 by default. */
  steps?: number;
}

/** The rows in one stretch of the axis. */
export interface Bin {
  rows: number;
  /** Their mean place across. */
  place: number;
  /** The share of them that are of the class, and the mean of the probabilities that the model gives them. */
  observed: number;
  predicted: number;
}

export interface ProbabilityView {
  /** Even steps from the least of the rows to the greatest or, against a category, each level's index. Empty with no rows. */
  places: Float64Array;
  /** One for each level of `by`, in order, or a single one whose `level` is null. */
  responses: {
    level: string | null;
    /** The probability at each place. */
    curve: Float64Array;
    /** From left to right, without the empty ones. */
    bins: Bin[];
  }[];
}
