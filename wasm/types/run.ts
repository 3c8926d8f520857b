export type Status = 'converged' | 'descending' | 'unstable' | 'overflowed';

/** Weights along a run: every iteration of a short one, an even and early-dense sample of a long one. */
export interface Path {
  /** Ascending, from 0 to the last. */
  iterations: Int32Array;
  /** One set of weights for each entry of `iterations`, end to end. */
  weights: Float64Array;
}

export interface Run {
  /** After the last step, in the data's own units, bias first. With K > 2 classes, K such rows. */
  weights: Float64Array;
  /** The objective on the training rows. `loss[0]` is before the first step. */
  loss: Float64Array;
  /** The iteration at which each loss was taken. */
  lossIterations: Int32Array;
  /** The unpenalised loss on the test rows at `lossIterations`, on the scale of `loss`; null without a split. */
  testLoss: Float64Array | null;
  status: Status;
  /** The number of steps taken. */
  iterations: number;
  path: Path;
}

export interface Evaluation {
  loss: number;
  gradient: Float64Array;
}
