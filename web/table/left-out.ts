// The columns that the model does not use stay with the table, so that they can be shown, exported or brought in later.
import { isUsable, levelsOf } from './levels.ts';
import type { SheetColumn } from './sheet.ts';
import type { LeftOutColumn, Texts } from './types.ts';

export const textAt = ({ text, ends }: Texts, row: number): string => text.slice(ends[row - 1] ?? 0, ends[row]);

/** `rows` gives the sheet's row for each row of the table. */
export function leftOutColumn(column: SheetColumn, place: number, rows: Int32Array): LeftOutColumn {
  const { name, kind, numeric, written, cells } = column;
  if (written) {
    const texts = Array.from(rows, (row) => written[row]);
    let end = 0;
    const ends = new Uint32Array(rows.length).map((_, i) => {
      end += texts[i].length;
      return end;
    });
    return { name, place, kind: kind === 'date' || kind === 'text' ? kind : 'id', text: texts.join(''), ends };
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
