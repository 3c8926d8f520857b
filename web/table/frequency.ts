// A table of counts, such as R's Titanic: each row stands for as many cases as one column says.
import { NAMES_A_FREQUENCY, wordsOf } from './headers.ts';
import type { SheetColumn } from './sheet.ts';

/** A table of counts is short, and a longer one would be slow to examine. */
const MOST_ROWS = 20_000;

export function mayBeFrequency({ name, counts, cells }: SheetColumn): boolean {
  return counts && cells.kinds.length <= MOST_ROWS && NAMES_A_FREQUENCY.test(wordsOf(name));
}

/**
 * A "count" is as often a measurement, so the name is not enough. In a table of counts no row repeats
 * another, yet most have a twin that differs only in its label.
 */
export function isCrossTable(features: SheetColumn[], label: SheetColumn): boolean {
  const rows = [...label.cells.kinds.keys()];
  const combinations = (columns: SheetColumn[]) =>
    new Set(rows.map((row) => columns.map(({ cells }) => cells.text(row)).join('\n'))).size;
  return 3 * combinations(features) <= 2 * rows.length && combinations([...features, label]) === rows.length;
}
