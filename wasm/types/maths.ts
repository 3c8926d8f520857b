import type { Problem } from './problem.ts';

/** Which step of a run to work through, for which point, and how much of it to write out. */
export interface WorksheetRequest extends Problem {
  iteration: number;
  row: number;
  threshold: number;
  /** The most rows to list. The chosen row is one of them if the step uses it. */
  listed: number;
}

/** The least-squares line through the labels. With K > 2 classes there is a line for each, and the highest wins. */
export interface Line {
  /** In the data's own units, bias first. */
  weights: Float64Array;
  /** The same less ½, so that its boundary lies where the score is 0, as a logistic model's does. */
  cut: Float64Array;
  /** Training rows that it gets wrong, and training rows with an output outside [0, 1]. */
  mistakes: number;
  outside: number;
  /** Its extreme outputs on the training rows. */
  least: number;
  most: number;
}
