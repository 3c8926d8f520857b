// The columns that the model does not use stay with the table, so that they can be shown, exported or brought in later.
import { isUsable, levelsOf } from './levels.ts';
import type { SheetColumn } from './sheet.ts';
import type { Cell, LeftOutColumn, Texts } from './types.ts';

export const textAt = ({ text, ends }: Texts, row: number): string => text.slice(ends[row - 1] ?? 0, ends[row]);

/** A gap, and a row past those of the file, has no cell. */
export function cellAt(column: LeftOutColumn, row: number): Cell | undefined {
  if (column.kind === 'category') return column.levels[column.codes[row]];
  if (column.kind === 'number') return Number.isNaN(column.values[row]) ? undefined : column.values[row];
  return row < column.ends.length ? textAt(column, row) : undefined;
}

function textsOf(texts: string[]): Texts {
  let end = 0;
  const ends = new Uint32Array(texts.length).map((_, i) => {
    end += texts[i].length;
    return end;
  });
  return { text: texts.join(''), ends };
}

/** A column of some kind, from its cells. */
export function columnOfCells(
  { name, place, kind }: Pick<LeftOutColumn, 'name' | 'place' | 'kind'>,
  cells: (Cell | undefined)[],
): LeftOutColumn {
  if (kind === 'number') return { name, place, kind, values: Float64Array.from(cells, Number) };
  const texts = cells.map((cell) => String(cell ?? ''));
  if (kind !== 'category') return { name, place, kind, ...textsOf(texts) };
  const codes = new Map([...new Set(texts)].filter(Boolean).map((level, code) => [level, code]));
  return {
    name,
    place,
    kind,
    levels: [...codes.keys()],
    codes: Int16Array.from(texts, (text) => codes.get(text) ?? -1),
  };
}

/** `rows` gives the sheet's row for each row of the table. */
export function leftOutColumn(column: SheetColumn, place: number, rows: Int32Array): LeftOutColumn {
  const { name, kind, numeric, written, cells } = column;
  if (written) {
    const texts = Array.from(rows, (row) => written[row]);
    return { name, place, kind: kind === 'date' || kind === 'text' ? kind : 'id', ...textsOf(texts) };
  }
  if (numeric) {
    const values = new Float64Array(rows.length).map((_, i) =>
      isUsable(column, rows[i]) ? cells.values[rows[i]] : Number.NaN,
    );
    return { name, place, kind: 'number', values };
  }
  const keep = new Uint8Array(cells.kinds.length);
  for (const row of rows) keep[row] = 1;
  const { levels, levelAt } = levelsOf(column, false, keep);
  const codes = new Int16Array(rows.length).map((_, i) => (isUsable(column, rows[i]) ? levelAt(rows[i]) : -1));
  return { name, place, kind: 'category', levels: levels.map((level) => level.name), codes };
}
