import type { Names } from './problem.ts';
import type { FeatureFactor, Settings } from './settings.ts';

export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** What is fixed by the data, the terms and the split, whatever the weights. */
export interface Description {
  /** For each term, the features that it multiplies: [] is the bias, [0, 0, 1] is x₁²x₂. */
  terms: number[][];
  /** The same with their functions, and the terms' names, such as `bias`, `log(gre)` and `gpa·[rank = 2]`. */
  factors: FeatureFactor[][];
  names: string[];
  /** For each feature, over all rows. */
  means: Float64Array;
  minima: Float64Array;
  maxima: Float64Array;
  /** Training rows in each class. */
  classCounts: Int32Array;
  /** 1 for each test row, drawn or given; null without any. As the data's `test`, it keeps this split. */
  heldOut: Uint8Array | null;
}

/** How one set of weights does on the data. A number that overflowed is not finite. */
export interface Assessment {
  /** The objective and its gradient, as `evaluate` gives them. */
  loss: number;
  gradient: Float64Array;
  /** The same objective, penalty included, under each reduction. */
  meanLoss: number;
  summedLoss: number;
  /** ℓ(θ) of the training rows, and the penalty's part of `loss`. */
  logLikelihood: number;
  penalty: number;
  accuracy: number;
  testLoss: number | null;
  testAccuracy: number | null;
  /** The predicted class of every row, test rows too. */
  predicted: Uint8Array;
}

/** What the model says of one case. */
export interface Verdict {
  /** One for each class. With two, class 0 scores 0. */
  scores: Float64Array;
  probabilities: Float64Array;
  predicted: number;
  /** −ln P(y), or null where no label was given. */
  loss: number | null;
}

/** A rectangle in the plane of two features, with every other feature held still. */
export interface Slice {
  bounds: Bounds;
  /** The features along x and y. With a single feature the second is null, and y plays no part. */
  axes: [number, number | null];
  /** A value for every feature; those on the axes are ignored. */
  held: Float64Array;
}

/** Lines in data coordinates, each as x₀, y₀, x₁, y₁, … */
export type Polylines = Float64Array[];

export interface Model {
  weights: Float64Array;
  /** Of these, `terms`, `degree` and `classes` matter. */
  settings: Settings;
  /** The data's `{ columns, features }`, without which `terms` can only name features, by their index. */
  names?: Names;
}

/** The model sampled at the centres of a grid's cells, row by row from the top left. */
export interface Field {
  columns: number;
  rows: number;
  /** The likeliest class, and its probability. Where a logarithm or root does not exist, all classes are alike. */
  classes: Uint8Array;
  confidence: Float32Array;
}

export const generatorNames = [
  'blobs',
  'separable',
  'imbalanced',
  'outlier',
  'badly-scaled',
  'circles',
  'moons',
  'xor',
  'spiral',
  'three-classes',
] as const;
export type GeneratorName = (typeof generatorNames)[number];

/** A seeded data set of two features. `noise` runs from 0 to 1, and 0.5 is each set at its most typical. */
export interface Recipe {
  name: GeneratorName;
  size: number;
  noise: number;
  seed: number;
}
