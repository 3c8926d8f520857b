/** The limits of core/ that a form checks before it asks the engine. A test holds the two together. */
export const limits = { rows: 1_000_000, classes: 20, degree: 10, iterations: 1_000_000 } as const;
