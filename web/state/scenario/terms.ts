import { columnsOf, factorsOf, findColumn } from '../../../wasm/terms.ts';
import type { ColumnReference, Factor, Term } from '../../../wasm/types/settings.ts';
import type { Data, LabSettings } from './scenario.ts';

export const columnOf = (factor: Factor): ColumnReference =>
  typeof factor === 'object' ? Object.values(factor)[0] : factor;

/** The same term, with each of its columns replaced. */
export function withColumns(term: Term, replace: (column: ColumnReference) => ColumnReference): Term {
  if (Array.isArray(term)) return term.map((factor) => withColumns(factor, replace) as Factor);
  if (typeof term !== 'object') return replace(term);
  return Object.fromEntries(Object.keys(term).map((name) => [name, replace(columnOf(term as Factor))])) as Factor;
}

/** How a term should name a column: by its place where the name is shared or, in a built-in set, follows the language. */
export function referenceTo(data: Data, column: ColumnReference): ColumnReference {
  const columns = columnsOf(data);
  const found = findColumn(columns, column);
  const isOwnName = !data.dataset && columns.filter(({ name }) => name === found.name).length === 1;
  return isOwnName ? found.name : columns.indexOf(found);
}

/** The terms of a model, each column named in that one way, so that they can be compared. Refuses an unknown column. */
export function termsOf(data: Data, { terms }: Pick<LabSettings, 'terms'>): Term[] {
  return (terms ?? [...columnsOf(data).keys()]).map((term) => withColumns(term, (column) => referenceTo(data, column)));
}

/** How many features the terms stand for, before `degree` expands them. */
export function featureCountOf(data: Data, { terms }: Pick<LabSettings, 'terms'>): number {
  if (!terms) return data.featureCount;
  const columns = columnsOf(data);
  const widthOf = (term: Term) =>
    factorsOf(term).reduce((width: number, factor) => width * findColumn(columns, columnOf(factor)).width, 1);
  return terms.reduce((sum: number, term) => sum + widthOf(term), 0);
}
