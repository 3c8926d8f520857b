import type { Settings } from './problem.ts';

export type DiagnosisCode =
  | 'converged'
  | 'descending'
  | 'alphaTooLarge'
  | 'alphaTooSmall'
  | 'tooFewIterations'
  | 'badlyScaled'
  | 'separated'
  | 'quasiSeparated'
  | 'needsMoreTerms'
  | 'overfitting';

/** `useNewton` is offered where no α gets the chosen optimiser there in reasonable time. */
export type RemedyCode =
  | 'lowerAlpha'
  | 'raiseAlpha'
  | 'moreIterations'
  | 'standardize'
  | 'useNewton'
  | 'addOverlap'
  | 'addPenalty'
  | 'raiseDegree';

/** A change that cures what was diagnosed: settings to merge in, and rows to append. */
export interface Remedy {
  code: RemedyCode;
  settings: Settings;
  rows: { x: number[]; y: number }[];
}

export interface Diagnosis {
  /** `descending` is a healthy run that is nearly there. */
  code: DiagnosisCode;
  /** How far the run's last loss is above `Fit.loss`. */
  gap: number;
  /** About how many more iterations would close the gap, where that can be told. */
  moreIterations: number | null;
  /** The best first. */
  remedies: Remedy[];
}
