const useAlpha = ({ alpha }: { alpha: string }) => `Use α = ${alpha}`;

export default {
  thresholdNote: ({ name, threshold }: { name: string; threshold: string }) =>
    `Predicts ${name} where its probability is above ${threshold}.`,
  backToHalf: 'Back to 0.5',
  statuses: {
    converged: 'The run has converged.',
    descending: 'The loss is still descending.',
    unstable: 'The loss keeps rising and falling.',
    overflowed: 'The weights overflowed.',
  },
  overflowed: ({ iteration }: { iteration: string }) =>
    `α is far too large: the weights overflowed after iteration ${iteration}.`,
  descendingForEver:
    'Still descending, with no optimum to reach: the classes can be separated, so the loss can shrink for ever.',
  theOptimum: 'the optimum',
  /** Separated classes have no optimum, only a loss that is approached. */
  theBound: 'the least that it can approach',
  findings: {
    converged: (_: { gap: string; floor: string; more: string | null }) =>
      'Converged: this is as low as the loss can go.',
    descending: ({ gap, floor }: { gap: string; floor: string; more: string | null }) =>
      `Nearly there: the run ends ${gap} above ${floor}.`,
    alphaTooLarge: (_: { gap: string; floor: string; more: string | null }) =>
      'α is too large: the steps overshoot, so the loss never settles.',
    alphaTooSmall: ({ gap, floor }: { gap: string; floor: string; more: string | null }) =>
      `α is too small: the run crawls, and ends ${gap} above ${floor}.`,
    tooFewIterations: ({ gap, floor, more }: { gap: string; floor: string; more: string | null }) =>
      `Stopped too soon, ${gap} above ${floor}.${more ? ` It needs about ${more} more iterations.` : ''}`,
    badlyScaled: (_: { gap: string; floor: string; more: string | null }) =>
      'The features are badly scaled or far from zero, so no one α suits every weight.',
    separated: (_: { gap: string; floor: string; more: string | null }) =>
      'Success, and a surprise: every point can be right, so the loss can shrink for ever and no best boundary exists.',
    quasiSeparated: (_: { gap: string; floor: string; more: string | null }) =>
      'Some points stand wholly apart from the other class, so some weights can grow for ever and no best ones exist.',
    needsMoreTerms: (_: { gap: string; floor: string; more: string | null }) =>
      'This boundary is too simple for the pattern. More terms would let it bend.',
    overfitting: (_: { gap: string; floor: string; more: string | null }) =>
      'Overfitting: the model does much worse on the test rows than on those it trained on.',
  },
  remedies: {
    lowerAlpha: useAlpha,
    raiseAlpha: useAlpha,
    moreIterations: ({ iterations }: { alpha: string; iterations: string; degree: number }) =>
      `Run ${iterations} steps`,
    standardize: (_: { alpha: string; iterations: string; degree: number }) => 'Standardise',
    useNewton: (_: { alpha: string; iterations: string; degree: number }) => 'Use Newton’s method',
    addOverlap: (_: { alpha: string; iterations: string; degree: number }) => 'Add an overlapping point',
    addPenalty: (_: { alpha: string; iterations: string; degree: number }) => 'Add a penalty',
    raiseDegree: ({ degree }: { alpha: string; iterations: string; degree: number }) => `Use degree ${degree}`,
  },
  noExactAnswer: 'There is none: the classes are separated, so the weights can grow for ever.',
};
