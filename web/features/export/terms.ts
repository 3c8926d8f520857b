import { factsOf, type Subject } from './script.ts';

/** The code that turns the features X into the model's terms, in the engine's order. It is false if they are the same. */
export function termsCode(subject: Subject): Record<'python' | 'r', string | false> {
  const { n, degree } = factsOf(subject);
  if (degree === 1) return { python: false, r: false };
  const comment = `\n# Every product of features, up to degree ${degree}`;
  return {
    python: `${comment}
from itertools import combinations_with_replacement
terms = [t for d in range(1, ${degree + 1}) for t in combinations_with_replacement(range(${n}), d)]
X = np.column_stack([X[:, t].prod(axis=1) for t in terms])`,
    r: `${comment}
factors <- lapply(1:${degree}, function(d) combn(${n - 1} + d, d, function(k) k - 0:(d - 1), simplify = FALSE))
X <- sapply(unlist(factors, recursive = FALSE), function(j) apply(X[, j, drop = FALSE], 1, prod))`,
  };
}
