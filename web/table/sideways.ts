// A table that runs sideways, as textbooks print them: a row for each variable, and a column for each case.
import { readNumber } from '../messages/written-number.ts';
import { transposed } from './arrays.ts';
import { labelHint, wordsOf } from './headers.ts';
import { filledCount, isAside } from './layout.ts';
import { limits } from './limits.ts';
import { type Remark, refuse } from './remarks.ts';
import type { Source } from './source.ts';
import { mostCommon } from './split.ts';
import type { Row } from './types.ts';
import { isBlank, isTotal, tidy } from './words.ts';

/** No one writes more variables than this one beneath another. */
const MOST_VARIABLES = 50;

/** The file's rows without titles and rules, or undefined if there are more than `most`. */
function variablesOf(source: Source, most: number): Row[] | undefined {
  const rows: Row[] = [];
  for (const batch of source.batches()) {
    if (rows.length + batch.rows.length > most) return;
    rows.push(...batch.rows);
  }
  const wide = rows.filter(({ cells }) => filledCount(cells) > 1 && !isAside(cells, cells.length));
  const usual = mostCommon(wide.map(({ cells }) => filledCount(cells))) ?? 0;
  return wide.filter(({ cells }) => filledCount(cells) > usual / 2);
}

/** Whether the last row adds up the others. One that is only called "Total" may be the trials. */
function endsInTotals(rows: Row[]): boolean {
  const numberAt = ({ cells }: Row, j: number) => readNumber(tidy(cells[j] ?? ''))?.value ?? 0;
  const [others, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  const addsUp = (j: number) =>
    Math.abs(others.reduce((sum, row) => sum + numberAt(row, j), 0) - numberAt(last, j)) < 0.01;
  return others.length > 1 && isTotal(tidy(last.cells[0])) && last.cells.every((_, j) => addsUp(j));
}

/** Read the usual way, no row holds classes alone while another holds measurements, and no name opens each row. */
function runsSideways(rows: Row[]): boolean {
  const lines = rows.map(({ cells }) => cells.map(tidy).filter((cell) => cell !== ''));
  const names = lines.map(([first]) => first);
  const isNamed = new Set(names).size === names.length && !names.some(readNumber);
  const values = lines.map((line) => line.slice(Number(isNamed)));
  const cases = values[0]?.length ?? 0;
  if (rows.length < 2 || cases < 4) return false;
  const holdsClasses = values.map((line) => {
    const { size } = new Set(line);
    return size >= 2 && size <= Math.max(2, Math.min(line.length / 3, limits.classes));
  });
  if (!isNamed) return cases >= 4 * rows.length && holdsClasses.indexOf(true) === rows.length - 1;
  if (names.some((name, i) => holdsClasses[i] && labelHint(wordsOf(name)) >= 3)) return true;
  const opensWithNames = !holdsClasses[0] && !values[0].every(readNumber);
  return cases > rows.length && !opensWithNames && holdsClasses.includes(true) && holdsClasses.includes(false);
}

/**
 * The source with its columns as rows, if that was chosen or they look it. `sideways` is undefined where the table is
 * too long for the question to arise.
 */
export function upright(source: Source, chosen: boolean | undefined): { source: Source; sideways?: boolean } {
  const variables = variablesOf(source, chosen ? limits.columns : MOST_VARIABLES);
  if (chosen && !variables) refuse('tooManyColumns', { limit: limits.columns });
  if (!variables) return { source };
  const width = Math.max(0, ...variables.map(({ cells }) => cells.length));
  if (!(chosen ?? runsSideways(variables))) return { source, sideways: width > variables.length ? false : chosen };
  const notes: Remark[] = [...source.notes, { code: 'sideways', params: {} }];
  if (endsInTotals(variables))
    notes.push({ code: 'totals', params: { count: 1, rows: String(variables.pop()?.number) } });
  const rows = transposed(
    variables.map(({ cells }) => cells),
    width,
  )
    .map((cells, j) => ({ number: j + 1, cells }))
    .filter(({ cells }) => !cells.every(isBlank));
  return { source: { ...source, batches: () => [{ rows, fraction: 1 }], notes }, sideways: true };
}
