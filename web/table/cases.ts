// The cases that a sheet's rows stand for, and the class of each.
import { makeClasses, valuesOfClass } from './classes.ts';
import { firstExcess } from './counts.ts';
import { levelsOf, noteSpellings } from './levels.ts';
import { matchLevels } from './like.ts';
import { limits } from './limits.ts';
import { type Remark, refuse } from './remarks.ts';
import type { Sheet } from './sheet.ts';
import type { Outcome, Roles } from './types.ts';

export interface Cases {
  /** The sheet's row for each case, in order. */
  rows: Int32Array;
  y: Uint8Array;
  classes: string[];
  label: string;
}

/** Refuses columns that cannot play their parts, before any row is looked at. */
export function checkOutcome({ columns, rowNumbers }: Sheet, outcome: Outcome, { like, positive }: Roles): void {
  const { label, frequency, successes, trials, failures } = outcome;
  for (const j of [frequency, successes, trials, failures]) {
    if (j !== undefined && (j === label || !columns[j].counts)) refuse('notCounts', { column: columns[j].title });
  }
  const counted = [successes, trials, failures].filter((j) => j !== undefined);
  if (counted.length > 0) {
    if (successes === undefined || counted.length !== 2 || counted[1] === successes) refuse('incompleteCounts', {});
    const excess = trials === undefined ? -1 : firstExcess(columns[successes], columns[trials]);
    if (excess >= 0) refuse('moreThanTrials', { column: columns[successes].title, row: rowNumbers[excess] });
  } else if (label === undefined) {
    if (!like) refuse('noLabel', { limit: limits.classes });
  } else if (columns[label].distinct > (like || positive !== undefined ? limits.labelValues : limits.classes)) {
    refuse('tooManyClasses', { column: columns[label].title, limit: limits.classes });
  }
}

/** Repeats each kept row for its cases, and unmarks in `keep` those that have none. */
function repeated(keep: Uint8Array, copiesOf: (row: number) => number): Int32Array {
  let count = 0;
  for (let row = 0; row < keep.length; row++) {
    if (keep[row] && copiesOf(row) === 0) keep[row] = 0;
    if (keep[row]) count += copiesOf(row);
  }
  if (count > limits.rows) refuse('tooManyRows', { limit: limits.rows });
  if (count === 0) refuse('noRows', {});
  const rows = new Int32Array(count);
  for (let row = 0, at = 0; row < keep.length; row++) {
    for (let copies = keep[row] && copiesOf(row); copies > 0; copies--) rows[at++] = row;
  }
  return rows;
}

function countedCases({ columns }: Sheet, outcome: Outcome, keep: Uint8Array, notes: Remark[]): Cases {
  const [won, other] = [outcome.successes, outcome.trials ?? outcome.failures].map((j) => columns[j ?? 0]);
  const [successes, others] = [won.cells.values, other.cells.values];
  const hasTrials = outcome.trials !== undefined;
  const rows = repeated(keep, (row) => others[row] + (hasTrials ? 0 : successes[row]));
  const y = new Uint8Array(rows.length);
  rows.forEach((row, i) => {
    if (row !== rows[i - 1]) y.fill(1, i, i + successes[row]);
  });
  const params = { column: won.title, other: other.title, count: rows.length };
  notes.push({ code: hasTrials ? 'trials' : 'failures', params });
  const positive = won.name || '1';
  const negative = !won.name || !other.name ? '0' : hasTrials ? `${other.name} − ${positive}` : other.name;
  return { rows, y, classes: [negative, positive], label: won.name || 'y' };
}

function labelledCases(
  sheet: Sheet,
  place: number,
  rows: Int32Array,
  keep: Uint8Array,
  roles: Roles,
  notes: Remark[],
): Cases {
  const column = sheet.columns[place];
  const { levels, levelAt } = levelsOf(column, true, keep);
  const cases = (classes: string[], classOf: number[]) => {
    const y = new Uint8Array(rows.length).map((_, i) => classOf[levelAt(rows[i])]);
    return { rows, y, classes, label: column.name || 'y' };
  };
  if (roles.like) return cases([], matchLevels(sheet, column, levels, roles.like.classes.map(valuesOfClass)));

  if (levels.length < 2) refuse('oneClass', { column: column.title, value: levels[0].name });
  noteSpellings(column, levels, notes);
  for (const { name, count, first } of levels) {
    if (count > 1 || rows.indexOf(first) !== rows.lastIndexOf(first)) continue;
    notes.push({ code: 'loneClass', params: { value: name, row: sheet.rowNumbers[first] } });
  }
  const { classes, classOf } = makeClasses(levels, column.numeric, roles.positive, notes);
  return cases(classes, classOf);
}

/** `keep` marks the rows that have all their values. Those that count no case are unmarked. */
export function makeCases(sheet: Sheet, outcome: Outcome, roles: Roles, keep: Uint8Array, notes: Remark[]): Cases {
  const { label, frequency, successes } = outcome;
  if (successes !== undefined) {
    const cases = countedCases(sheet, outcome, keep, notes);
    const { title } = sheet.columns[successes];
    if (!roles.like && new Set(cases.y).size < 2)
      refuse('oneClass', { column: title, value: cases.classes[cases.y[0]] });
    return cases;
  }
  const counts = frequency === undefined ? undefined : sheet.columns[frequency];
  const rows = repeated(keep, (row) => counts?.cells.values[row] ?? 1);
  if (counts) notes.push({ code: 'frequency', params: { column: counts.title, count: rows.length } });
  if (label === undefined) return { rows, y: new Uint8Array(), classes: [], label: 'y' };
  return labelledCases(sheet, label, rows, keep, roles, notes);
}
