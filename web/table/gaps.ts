// Rows that lack a value: which are left out, and what would save them.
import { EMPTY } from './column.ts';
import { isUsable } from './levels.ts';
import { type Remark, refuse, Tally } from './remarks.ts';
import type { SheetColumn } from './sheet.ts';

const gapCount = ({ cells }: SheetColumn) => cells.kinds.reduce((count, kind) => count + Number(kind === EMPTY), 0);

/** The columns that have gaps, with the most first. */
function worstFirst(columns: SheetColumn[]): { column: SheetColumn; gaps: number }[] {
  const counted = columns
    .filter(({ cells, filled }) => filled < cells.kinds.length)
    .map((column) => ({ column, gaps: gapCount(column) }));
  return counted.sort((a, b) => b.gaps - a.gaps);
}

/** Marks the rows that have a value in every used column. Those in `filled` may have gaps, but no stray words. */
export function completeRows(
  used: SheetColumn[],
  filled: SheetColumn[],
  rowNumbers: Int32Array,
  notes: Remark[],
): Uint8Array {
  const keep = new Uint8Array(rowNumbers.length).fill(1);
  const gappy = worstFirst(used.filter((column) => !filled.includes(column)));
  const missing = new Tally();
  for (let row = 0; row < keep.length && gappy.length > 0; row++) {
    if (!gappy.some(({ column }) => column.cells.kinds[row] === EMPTY)) continue;
    keep[row] = 0;
    missing.add(rowNumbers[row]);
  }
  if (gappy.length === 1) notes.push({ code: 'missing', params: { column: gappy[0].column.title, ...missing.params } });
  else if (gappy.length > 1) {
    const params = { count: missing.count, total: keep.length, columns: gappy.length, column: gappy[0].column.title };
    notes.push({ code: 'gaps', params });
  }
  const mended = worstFirst(filled);
  const count = mended.reduce((sum, { gaps }) => sum + gaps, 0);
  if (count > 0) notes.push({ code: 'filled', params: { count, column: mended[0].column.title } });

  for (const column of used.filter(({ numeric }) => numeric)) {
    const stray = new Tally();
    let value = '';
    for (let row = 0; row < keep.length; row++) {
      if (isUsable(column, row) || column.cells.kinds[row] === EMPTY) continue;
      keep[row] = 0;
      stray.add(rowNumbers[row]);
      value ||= column.cells.text(row);
    }
    if (stray.count > 0) notes.push({ code: 'stray', params: { column: column.title, value, ...stray.params } });
    if (stray.count === keep.length) refuse('notNumbers', { column: column.title, value });
  }
  if (!keep.includes(1)) refuse('noCompleteRows', { column: (gappy[0]?.column ?? used[0]).title });
  return keep;
}

export interface Gaps {
  /** The rows that have a gap in some feature. */
  lost: number;
  /** The fewest features, by index, without which the loss is halved, and is at most a fifth of the rows. */
  worst: number[];
  lostWithoutThem: number;
}

export function surveyGaps(columns: SheetColumn[], features: number[]): Gaps {
  const gappy = worstFirst(features.map((j) => columns[j])).map(({ column }) => column);
  const rows = columns[0].cells.kinds.length;
  // A row is whole once all the columns have gone, down to the last in which it has a gap.
  const saved = new Int32Array(gappy.length);
  for (let row = 0; row < rows; row++) {
    const last = gappy.findLastIndex(({ cells }) => cells.kinds[row] === EMPTY);
    if (last >= 0) saved[last]++;
  }
  const lost = saved.reduce((sum, count) => sum + count, 0);
  let [gone, lostWithoutThem] = [0, lost];
  while (lostWithoutThem > Math.min(lost / 2, rows / 5)) lostWithoutThem -= saved[gone++];
  return { lost, worst: gappy.slice(0, gone).map((column) => columns.indexOf(column)), lostWithoutThem };
}
