// What ties a row of a table to the file that it came from.
import type { Catalogue } from '../../messages/index.ts';
import { rowIdsOf } from '../../state/scenario/points.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { textAt } from '../../table/left-out.ts';
import type { LeftOutColumn } from '../../table/types.ts';
import type { Field } from './csv.ts';

function cellAt(column: LeftOutColumn, row: number): Field {
  if (column.kind === 'category') return column.levels[column.codes[row]];
  if (column.kind === 'number') return Number.isNaN(column.values[row]) ? undefined : column.values[row];
  return textAt(column, row);
}

/** Each row's number in its file, then the columns that the model left out, such as an id. An added row has neither. */
export function sourceColumns(words: Catalogue, data: Data): { header: string[]; of(row: number): Field[] } {
  const { rowNumbers, leftOut = [] } = data;
  if (!rowNumbers) return { header: [], of: () => [] };
  const names = leftOut.map(({ name, place }) => name || words.export.unnamed({ number: place + 1 }));
  const header = [words.export.sourceRow, ...names];
  const ids = rowIdsOf(data);
  const of = (row: number) =>
    ids[row] < rowNumbers.length
      ? [rowNumbers[ids[row]], ...leftOut.map((column) => cellAt(column, ids[row]))]
      : header.map(() => undefined);
  return { header, of };
}
