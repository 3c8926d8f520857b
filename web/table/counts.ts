// Tables in which a row stands for many cases: by one count, as in R's Titanic, or by its successes and failures.
import { NUMBER } from './column.ts';
import { NAMES_A_FREQUENCY, NAMES_FAILURES, NAMES_SUCCESSES, NAMES_TRIALS, wordsOf } from './headers.ts';
import type { SheetColumn } from './sheet.ts';
import type { Outcome } from './types.ts';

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

/** The first row with more successes than trials, or −1. */
export function firstExcess({ cells: successes }: SheetColumn, { cells: trials }: SheetColumn): number {
  return successes.kinds.findIndex(
    (kind, row) => kind === NUMBER && trials.kinds[row] === NUMBER && successes.values[row] > trials.values[row],
  );
}

/** Successes beside their failures or trials, where the names say so and the counts agree. */
export function guessSuccesses(columns: SheetColumn[], taken: number[]): Outcome | undefined {
  // "numdead" and "n_dead" count the dead.
  const words = columns.map(({ name }) =>
    wordsOf(name).replace(/^(num(ber)?( of)? ?|(n|no of|#) |n(?=c[ao]))(?=\p{L}{2})/u, ''),
  );
  const counting = [...columns.keys()].filter((j) => columns[j].counts && columns[j].name && !taken.includes(j));
  for (const successes of counting) {
    // A column of 0 and 1 is an ordinary label.
    if (!columns[successes].cells.values.some((value) => value > 1)) continue;
    const isNamed = NAMES_SUCCESSES.test(words[successes]);
    const negations = ['un', 'not ', 'non ', 'no ', '未', '不'].map((prefix) => prefix + words[successes]);
    const failures = counting.find((j) => negations.includes(words[j]) || (isNamed && NAMES_FAILURES.test(words[j])));
    if (failures !== undefined) return { successes, failures };
    const areTrials = (j: number) =>
      NAMES_TRIALS.test(wordsOf(columns[j].name)) && firstExcess(columns[successes], columns[j]) < 0;
    const trials = isNamed ? counting.find(areTrials) : undefined;
    if (trials !== undefined) return { successes, trials };
  }
}

/** Whether a column is the total, the failures or the rounded share of successes, and so would give the outcome away. */
export function restatesCounts(columns: SheetColumn[], { successes, trials, failures }: Outcome, j: number): boolean {
  const [won, other] = [successes, trials ?? failures].map((index) => columns[index ?? -1]?.cells.values);
  const { kinds, values } = columns[j].cells;
  if (!won || !other || !columns[j].numeric) return false;
  const total = (row: number) => other[row] + (trials === undefined ? won[row] : 0);
  const is = (expected: (row: number) => number, rounding: number) =>
    kinds.every((kind, row) => kind !== NUMBER || !(Math.abs(values[row] - expected(row)) > rounding));
  return (
    is(total, 0) ||
    is((row) => total(row) - won[row], 0) ||
    is((row) => won[row] / total(row), 0.0051) ||
    is((row) => (100 * won[row]) / total(row), 0.51)
  );
}
