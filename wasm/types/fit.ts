export type Separation = 'none' | 'quasi' | 'complete';

/** One value a weight. Null marks what cannot be estimated. */
export type Estimates = (number | null)[];

export interface Fit {
  /** One for each weight, such as `bias`, `gpa²` and `rank = 2`. With K > 2 classes each follows its class: `0: bias`. */
  names: string[];
  /** Null where no finite optimum exists. */
  weights: Float64Array | null;
  /** The least loss or, where no finite optimum exists, the bound that the loss falls towards. */
  loss: number;
  /** 'none' exactly when a finite optimum exists, as it does under a penalty unless a class has no rows. */
  separation: Separation;
  /** Weights that separate the rows, where there is no finite optimum. */
  direction: Float64Array | null;
  /** This and the rest are null unless the fit has two classes, no penalty and a finite optimum. */
  standardErrors: Estimates | null;
  zValues: Estimates | null;
  pValues: Estimates | null;
  /** 95% Wald intervals. */
  intervals: ([number, number] | null)[] | null;
  oddsRatios: Estimates | null;
  deviance: number | null;
  nullDeviance: number | null;
  aic: number | null;
  /**
   * The test against a probability for each distinct row of terms. Its `p` is null unless those groups average five
   * rows. It is null itself beyond 1,000 groups, unless they average a hundred.
   */
  goodnessOfFit: DevianceTest | null;
}

/** A likelihood-ratio test: a rise in deviance, which is χ² on `df` degrees of freedom if the smaller model is true. */
export interface DevianceTest {
  deviance: number;
  df: number;
  /** Null where `df` is 0, so that there is nothing to test. */
  p: number | null;
}

export interface LikelihoodRatio extends DevianceTest {
  /** Which of the two models lies within the other. */
  smaller: 0 | 1;
}

/**
 * A fit's table for each standard deviation of a term, over the training rows. The bias is then the mean score, and
 * its statistics are null.
 */
export type StandardizedFit = Pick<
  Fit,
  'names' | 'weights' | 'standardErrors' | 'zValues' | 'pValues' | 'intervals' | 'oddsRatios'
>;
