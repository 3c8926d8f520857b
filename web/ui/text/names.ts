import type { Outcome } from '../../state/outcome.ts';
import type { Notation } from '../../state/scenario/parts.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { significant, subscript } from './numbers.ts';

/** A class named by a bare number needs its column's name to make sense. */
export function className({ classes, label }: Data, index: number): string {
  return /^[-+−]?[\d.]+$/.test(classes[index]) ? `${label} = ${classes[index]}` : classes[index];
}

/** A class's name in two parts: the words that every class begins with, which can be cut short, and its own. */
export function classNameParts(data: Data, index: number): [shared: string, own: string] {
  const names = data.classes.map((_, label) => className(data, label));
  const words = names[index].split(/(?<=[\s_-])(?=[^\s=])/);
  const ownFrom = words.findIndex((_, at) => !names.every((name) => name.startsWith(words.slice(0, at + 1).join(''))));
  return [words.slice(0, ownFrom).join(''), words.slice(ownFrom).join('')];
}

/** The classes, as a menu lists them. */
export function classOptions(data: Data): [label: number, name: string][] {
  return data.classes.map((_, label) => [label, className(data, label)]);
}

/** The name of a term, such as x₁²·x₂, from the features that it multiplies. The bias has none. */
export function termName(features: readonly string[], term: readonly number[]): string {
  const factors = [...new Set(term)].map((feature) => {
    const power = term.filter((other) => other === feature).length;
    const raised = String(power).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
    // An indicator, such as [sex = male], is 1 or 0.
    const name = features[feature].includes(' = ') ? `[${features[feature]}]` : features[feature];
    return name + (power > 1 ? raised : '');
  });
  return factors.join('·');
}

export function termNames({ problem, description }: Outcome, bias: string): string[] {
  return description.terms.map((term) => termName(problem.data.features, term) || bias);
}

export function weightSymbol(notation: Notation, term: number): string {
  return notation === 'theta' ? `θ${subscript(term)}` : term ? `w${subscript(term)}` : 'b';
}

/** A score with its numbers, such as −0.42 + 1.31·x₁, cut short after `most` terms. */
export function scoreText(features: readonly string[], terms: number[][], weights: Float64Array, most: number): string {
  const shown = terms.slice(0, most).map((term, index) => {
    if (index === 0) return significant(weights[0]);
    return `${weights[index] < 0 ? '−' : '+'}\u00a0${significant(Math.abs(weights[index]))}·${termName(features, term)}`;
  });
  return shown.join(' ') + (terms.length > most ? ' +\u00a0…' : '');
}
