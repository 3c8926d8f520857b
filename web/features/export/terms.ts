import type { FeatureFactor } from '../../../wasm/terms.ts';
import { factsOf, type Subject } from './script.ts';

/** Each term spelt out, such as X[:, 0] * np.log(X[:, 2]). */
function chosenTerms(terms: FeatureFactor[][]): Record<'python' | 'r', string> {
  const products = (column: (feature: number) => string, library: string) =>
    terms
      .map((factors) =>
        factors.map(({ feature, function: name }) =>
          name ? `${library}${name}(${column(feature)})` : column(feature),
        ),
      )
      .map((factors) => `,\n    ${factors.join(' * ')}`)
      .join('');
  const comment = '\n# The terms of the model';
  // The first entry has no columns, and keeps the rows of a model that has no terms.
  return {
    python: `${comment}\nX = np.column_stack([X[:, :0]${products((feature) => `X[:, ${feature}]`, 'np.')}])`,
    r: `${comment}\nX <- cbind(X[, 0]${products((feature) => `X[, ${feature + 1}]`, '')})`,
  };
}

/** The code that turns the features X into the model's terms, in the engine's order. It is false if they are the same. */
export function termsCode(subject: Subject): Record<'python' | 'r', string | false> {
  const { n, terms, degree } = factsOf(subject);
  if (terms) return chosenTerms(subject.factors.slice(1));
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
