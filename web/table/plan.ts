// Decides which column is the label and which are features, where the user has not.

import { firstFew } from '../messages/list.ts';
import { EMPTY } from './column.ts';
import { isCrossTable, mayBeFrequency } from './frequency.ts';
import { labelHint, NAMES_A_MEASURE, wordsOf } from './headers.ts';
import { levelsOf } from './levels.ts';
import { limits } from './limits.ts';
import { type Remark, refuse } from './remarks.ts';
import type { Sheet, SheetColumn } from './sheet.ts';
import type { ColumnReference, Roles } from './types.ts';
import { fold, tidy } from './words.ts';

/** Every column by its index. */
export interface Plan {
  /** Undefined where no column could be one. */
  label: number | undefined;
  features: number[];
  categorical: number[];
  /** The column of counts, if a row may stand for several cases. */
  frequency: number | undefined;
  notes: Remark[];
}

function find({ columns }: Sheet, reference: ColumnReference): number {
  const names = columns.map(({ name }) => name);
  const loose = (name: string) => fold(tidy(name));
  const ways = [(name: string) => name, loose, wordsOf];
  const found =
    typeof reference === 'number'
      ? [reference]
      : ways.map((way) => names.findIndex((name) => name !== '' && way(name) === way(String(reference))));
  const known = firstFew(
    names.map((name, j) => name || j),
    12,
  );
  return found.find((j) => columns[j]) ?? refuse('unknownColumn', { name: String(reference), known });
}

const isOrdinary = ({ kind }: SheetColumn) => kind === 'number' || kind === 'category';

/** Whether the first column stands apart from a run of like ones, as a party does before its members' votes. */
function headsLikeColumns([first, ...others]: SheetColumn[]): boolean {
  if (others.length < 4 || (first.numeric && first.distinct > 2)) return false;
  if (others.some(({ distinct }) => distinct !== others[0].distinct || distinct > limits.classes)) return false;
  const valuesOf = (column: SheetColumn) => String(levelsOf(column, false).levels.map(({ name }) => name));
  const shared = valuesOf(others[0]);
  return valuesOf(first) !== shared && others.every((column) => valuesOf(column) === shared);
}

/**
 * The columns that could be the label, the likeliest first. It weighs each one's name, its place (labels come last, or
 * else first) and how few values it has.
 */
function rankLabels({ columns, rowNumbers, format }: Sheet, taken: number[], frequency: number | undefined): number[] {
  const isMostlyFilled = ({ filled }: SheetColumn) => filled > rowNumbers.length / 2;
  const ordinary = columns.filter(
    (column, j) => j !== frequency && isOrdinary(column) && isMostlyFilled(column) && column.distinct > 1,
  );
  const usual = !format.header && headsLikeColumns(ordinary) ? ordinary[0] : ordinary.at(-1);
  const hasCoordinates = columns.some(({ name }) => wordsOf(name) === 'x');
  const scores = columns.map((column, j) => {
    const { name, distinct, numeric, whole, filled, kind } = column;
    const words = wordsOf(name);
    // Beside an x, a y with many values is a coordinate.
    const hint = words === 'y' && hasCoordinates && distinct > 2 ? 0 : labelHint(words);
    const isCandidate = hint >= 4 ? kind !== 'empty' && j !== frequency : ordinary.includes(column);
    if (!isCandidate || taken.includes(j) || distinct > limits.classes || (!whole && distinct > 2)) return -Infinity;
    // Numbers that seldom repeat are counts or measurements, whatever their name.
    if (numeric && distinct > Math.max(4, filled / 2)) return -Infinity;
    const isMeasure = numeric && (distinct > 10 || (hint <= 0 && NAMES_A_MEASURE.test(words)));
    // A file without names hardly ever has its label in the middle.
    const place = column === usual ? 3.5 : column !== ordinary[0] ? 0 : name ? 1 : 1.5;
    const shape = distinct <= 2 ? 1 : distinct > filled / 2 ? -4 : isMeasure ? -3 : 0;
    // Ties go to words over numbers, and then to the later column.
    return hint + place + shape + (numeric ? 0 : 0.1) + j / 1e5;
  });
  return [...scores.keys()].filter((j) => scores[j] > -Infinity).sort((a, b) => scores[b] - scores[a]);
}

function chooseLabel(sheet: Sheet, taken: number[], frequency: number | undefined, notes: Remark[]) {
  const ranked = rankLabels(sheet, taken, frequency);
  if (ranked.length === 0) return undefined;
  const [label] = ranked;
  const column = sheet.columns[label].title;
  // With no names to go by, a first column of classes is nearly as likely a label as the last.
  const isInDoubt = !sheet.format.header && label !== 0 && ranked.includes(0);
  notes.push({ code: isInDoubt ? 'labelInDoubt' : 'label', params: { column } });
  return label;
}

function guessFrequency(sheet: Sheet, label: number | undefined, taken: number[]): number | undefined {
  const { columns } = sheet;
  const found = columns.findIndex((column, j) => {
    if (j === label || taken.includes(j) || !mayBeFrequency(column)) return false;
    const classes = columns[label ?? rankLabels(sheet, taken, j)[0]];
    const features = columns.filter((other) => other !== column && other !== classes && isOrdinary(other));
    return classes && isCrossTable(features, classes);
  });
  return found < 0 ? undefined : found;
}

/** Whether a column's gaps would take every class but one with them, as a salary does that only the hired have. */
function leavesOneClass({ cells, filled }: SheetColumn, label: SheetColumn): boolean {
  const { kinds, values } = label.cells;
  if (filled === kinds.length || label.distinct < 2) return false;
  const isKept = (row: number) => kinds[row] !== EMPTY && cells.kinds[row] !== EMPTY;
  const first = values.find((_, row) => isKept(row));
  return kinds.every((_, row) => !isKept(row) || values[row] === first);
}

function guessFeatures(
  { columns, rowNumbers }: Sheet,
  { label, frequency }: Pick<Plan, 'label' | 'frequency'>,
  wanted: number[],
  notes: Remark[],
) {
  const others = [...columns.keys()].filter((j) => j !== label && j !== frequency);
  const isSparse = (j: number) =>
    columns[j].filled < rowNumbers.length / 2 || (label !== undefined && leavesOneClass(columns[j], columns[label]));
  let features = others.filter((j) => wanted.includes(j) || (isOrdinary(columns[j]) && !isSparse(j)));
  // In "1, fail; 2, fail; 3, pass" the count is all that there is to learn from.
  if (features.length === 0) features = others.filter((j) => columns[j].kind === 'counter').slice(-1);
  for (const j of others.filter((other) => !features.includes(other))) {
    const { kind, name, title: column, filled } = columns[j];
    if (kind === 'number' || kind === 'category') {
      notes.push({ code: 'sparse', params: { column, count: rowNumbers.length - filled } });
    } else if (kind !== 'empty' || name !== '') {
      notes.push({ code: kind === 'counter' ? 'id' : kind, params: { column } });
    }
  }
  return features;
}

export function makePlan(sheet: Sheet, roles: Roles): Plan {
  const findAll = (references: readonly ColumnReference[]) => [...new Set(references.map((each) => find(sheet, each)))];
  const notes: Remark[] = [];
  const chosen = roles.features && findAll(roles.features);
  const asCategories = findAll(roles.categorical ?? []);
  const named = roles.label === undefined ? undefined : find(sheet, roles.label);
  if (named !== undefined && chosen?.includes(named)) refuse('labelIsFeature', { column: sheet.columns[named].title });

  let frequency: number | undefined;
  if (roles.frequency === undefined) frequency = guessFrequency(sheet, named, [...(chosen ?? []), ...asCategories]);
  else if (roles.frequency !== false) {
    frequency = find(sheet, roles.frequency);
    const column = sheet.columns[frequency];
    if (frequency === named || !column.counts) refuse('notCounts', { column: column.title });
  }

  const label = named ?? chooseLabel(sheet, chosen ?? [], frequency, notes);
  const features = chosen ?? guessFeatures(sheet, { label, frequency }, asCategories, notes);
  if (frequency === undefined && !chosen && roles.frequency === undefined) {
    for (const column of features.map((j) => sheet.columns[j]).filter(mayBeFrequency)) {
      notes.push({ code: 'maybeFrequency', params: { column: column.title } });
    }
  }
  const categorical = features.filter((j) => asCategories.includes(j) || !sheet.columns[j].numeric);
  return { label, features, categorical, frequency, notes };
}
