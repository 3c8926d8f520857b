// A table's rows as its file had them: where each came from, and each category as one column.
import { columnsOf } from '../../../wasm/terms.ts';
import type { Catalogue } from '../../messages/index.ts';
import { readerOf } from '../../state/scenario/columns.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { cellAt } from '../../table/left-out.ts';
import type { Field } from './csv.ts';

interface Columns {
  header: string[];
  of(row: number): Field[];
}

/** Each row's number in its file, then the columns that the model left out, such as an id. An added row has neither. */
export function sourceColumns(words: Catalogue, data: Data): Columns {
  const { rowNumbers, leftOut = [] } = data;
  if (!rowNumbers) return { header: [], of: () => [] };
  const names = leftOut.map(({ name, place }) => name || words.export.unnamed({ number: place + 1 }));
  const of = (row: number) => {
    const id = data.rowIds?.[row] ?? row;
    return [rowNumbers[id] || undefined, ...leftOut.map((column) => cellAt(column, id))];
  };
  return { header: [words.export.sourceRow, ...names], of };
}

export function modelColumns(data: Data): Columns {
  const columns = columnsOf(data).map((column) => ({ ...column, read: readerOf(column) }));
  const of = (row: number) =>
    columns.map(({ levels, read }) => {
      const value = read(data.x, row * data.featureCount);
      return levels?.[value] ?? value;
    });
  return { header: columns.map(({ name }) => name), of };
}
