import type { FeatureFactor } from '../../../wasm/types/settings.ts';
import type { Subject } from './script.ts';

interface Syntax {
  column(feature: number): string;
  /** What comes before a function's name, and before an exponent. */
  library: string;
  power: string;
}

const python: Syntax = { column: (feature) => `X[:, ${feature}]`, library: 'np.', power: '**' };
const r: Syntax = { column: (feature) => `X[, ${feature + 1}]`, library: '', power: '^' };

/** One term, such as X[:, 0]**2 * np.log(X[:, 2]). */
function product(factors: FeatureFactor[], { column, library, power }: Syntax): string {
  const written = factors.map(({ feature, function: name }) =>
    name ? `${library}${name}(${column(feature)})` : column(feature),
  );
  const raised = (factor: string) => {
    const times = written.filter((other) => other === factor).length;
    return times > 1 ? `${factor}${power}${times}` : factor;
  };
  return [...new Set(written)].map(raised).join(' * ');
}

/** The code that turns the features X into the engine's own list of terms. It is false if they are the same. */
export function termsCode({ data, factors }: Subject): Record<'python' | 'r', string | false> {
  const terms = factors.slice(1);
  const isFeature = (term: FeatureFactor[], place: number) => product(term, r) === r.column(place);
  if (terms.length === data.featureCount && terms.every(isFeature)) return { python: false, r: false };
  const list = (syntax: Syntax) => terms.map((term) => `,\n    ${product(term, syntax)}`).join('');
  const comment = '\n# The terms of the model';
  // The first entry has no columns, and keeps the rows of a model that has no terms.
  return {
    python: `${comment}\nX = np.column_stack([X[:, :0]${list(python)}])`,
    r: `${comment}\nX <- cbind(X[, 0]${list(r)})`,
  };
}
