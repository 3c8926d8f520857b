import { columnsOf, factorsOf, findColumn } from '../../../wasm/terms.ts';
import type { ColumnReference, Factor, Term } from '../../../wasm/types/settings.ts';
import { equal } from './equal.ts';
import type { Data, LabSettings } from './scenario.ts';

export const columnOf = (factor: Factor): ColumnReference =>
  typeof factor === 'object' ? Object.values(factor)[0] : factor;

/** Whether a term is a column as it stands, and not something made of columns. */
export const isColumn = (term: Term): term is ColumnReference => typeof term !== 'object';

/** The same term, with each of its columns replaced. */
export function withColumns(term: Term, replace: (column: ColumnReference) => ColumnReference): Term {
  if (Array.isArray(term)) return term.map((factor) => withColumns(factor, replace) as Factor);
  if (typeof term !== 'object') return replace(term);
  return Object.fromEntries(Object.keys(term).map((name) => [name, replace(columnOf(term as Factor))])) as Factor;
}

/** How a term should name each column: by its place where the name is shared or, in a built-in set, follows the language. */
export function referencesOf(data: Data): ColumnReference[] {
  const names = columnsOf(data).map(({ name }) => name);
  const isOwnName = (name: string) =>
    !(data.original ?? data).dataset && names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, place) => (isOwnName(name) ? name : place));
}

/** The terms of a model, each column named in that one way, so that they can be compared. Refuses an unknown column. */
export function termsOf(data: Data, { terms }: Pick<LabSettings, 'terms'>): Term[] {
  const [columns, references] = [columnsOf(data), referencesOf(data)];
  const rename = (column: ColumnReference) => references[columns.indexOf(findColumn(columns, column))];
  return terms?.map((term) => withColumns(term, rename)) ?? references;
}

/** The order of a product's factors makes no difference. */
export function sameTerm(a: Term, b: Term): boolean {
  const spelt = (term: Term) => factorsOf(term).map((factor) => JSON.stringify(factor));
  return a === b || (!(isColumn(a) && isColumn(b)) && equal(spelt(a).sort(), spelt(b).sort()));
}

/** Terms as `settings.terms` keeps them: the columns in the table's order, then the rest. Every column alone is the default. */
export function asSetting(data: Data, terms: readonly Term[]): Term[] | undefined {
  const [references, chosen] = [referencesOf(data), new Set(terms)];
  const ordered = [...references.filter((column) => chosen.has(column)), ...terms.filter((term) => !isColumn(term))];
  return equal(ordered, references) ? undefined : ordered;
}

/** How many features the terms stand for, before `degree` expands them. */
export function featureCountOf(data: Data, { terms }: Pick<LabSettings, 'terms'>): number {
  if (!terms) return data.featureCount;
  const columns = columnsOf(data);
  const widthOf = (term: Term) =>
    factorsOf(term).reduce((width: number, factor) => width * findColumn(columns, columnOf(factor)).width, 1);
  return terms.reduce((sum: number, term) => sum + widthOf(term), 0);
}
