// Finds the table among a file's first rows: its width, its names, and where its data starts.

import { readNumber } from '../messages/written-number.ts';
import { IS_A_UNIT } from './headers.ts';
import { limits } from './limits.ts';
import { refuse } from './remarks.ts';
import { mostCommon, SPACES } from './split.ts';
import type { Cell, Row } from './types.ts';
import { isBlank, isDash, isDate, isMissing, tidy } from './words.ts';

export interface Layout {
  width: number;
  /** A name for each column, '' where it has none. */
  names: string[];
  header?: Row;
  units?: Row;
  /** A row above the header that names groups of columns. */
  groups?: Row;
  /** The row number at which the data starts. */
  start: number;
}

const COMMENT = /^\s*(#|%|\/\/|@|```)/;
const SURELY_COMMENT = /^\s*((#+|%+|\/\/)(\s|$)|@(attribute|relation|data)|```|sep=)/i;

/** Whether a row is a comment or a rule, such as the |---|---| under a Markdown header. */
export function isAside(cells: Cell[], width: number): boolean {
  const [first] = cells;
  if (typeof first === 'number') return false;
  if (SURELY_COMMENT.test(first) || (cells.length !== width && COMMENT.test(first))) return true;
  return cells.every((cell) => /^[-=:+\s]*$/.test(String(cell))) && cells.some((cell) => /--|==/.test(String(cell)));
}

export const filledCount = (cells: Cell[]): number => cells.filter((cell) => !isBlank(cell)).length;

type Shape = 'missing' | 'number' | 'date' | 'word';

function shapeOf(cell: Cell = ''): Shape {
  const text = tidy(cell);
  if (isMissing(text) || isDash(text)) return 'missing';
  return isDate(text) ? 'date' : readNumber(text) ? 'number' : 'word';
}

/** Makes a judge of how much a row looks like the data in `body`, and how much like names for it. */
function judgeBy(body: Row[], all: Row[], width: number) {
  const columns = Array.from({ length: width }, (_, j) => {
    const shapes = body.map(({ cells }) => shapeOf(cells[j])).filter((shape) => shape !== 'missing');
    const shape = (['number', 'date'] as const).find((s) => shapes.filter((t) => t === s).length > shapes.length / 2);
    const counts = new Map<string, number>();
    if (!shape) {
      for (const word of all.map(({ cells }) => tidy(cells[j] ?? ''))) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return { shape, counts, repeats: shapes.length > 0 && counts.size <= all.length / 2 + 1 };
  });
  return (cells: Cell[]) => {
    const votes = { data: 0, names: 0 };
    columns.forEach(({ shape, counts, repeats }, j) => {
      const found = shapeOf(cells[j]);
      if (found === 'missing') return;
      if (shape) votes[found === shape ? 'data' : 'names'] += 1;
      else if (repeats) votes[(counts.get(tidy(cells[j])) ?? 0) > 1 ? 'data' : 'names'] += 0.5;
    });
    return votes;
  };
}

/** pandas names columns 0, 1, 2, … where it has no names. */
function countsColumns(cells: Cell[], body: Row[], hasWord: boolean): boolean {
  const numbered = cells.flatMap((cell, j) => (shapeOf(cell) === 'number' ? [j] : []));
  const hasFractions = (j: number) => body.some((row) => (readNumber(tidy(row.cells[j] ?? ''))?.value ?? 0) % 1 !== 0);
  const hasIndex = isBlank(cells[0]) && body.every((row) => !isBlank(row.cells[0]));
  return (
    numbered.length >= (hasWord || hasIndex ? 2 : 3) &&
    numbered.every((j, k) => tidy(cells[j]) === String(k)) &&
    (hasIndex || numbered.length > 7 || numbered.some(hasFractions))
  );
}

/** Names that a comment gives: Weka's @attribute lines, or the "# x y label" that NumPy writes. */
function commentedHeader(comments: Row[], width: number): Row | undefined {
  const last = comments.at(-1);
  if (!last) return;
  const attributes = comments.flatMap(
    ({ cells }) => /^@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)/i.exec(cells.join(' '))?.[1] ?? [],
  );
  if (attributes.length === width) return { ...last, cells: attributes };
  const [first, ...rest] = last.cells;
  const name = String(first).replace(COMMENT, '');
  const cells = !isBlank(name) ? [name, ...rest] : rest.length < width ? last.cells : rest;
  return cells.length === width && cells.every((cell) => shapeOf(cell) !== 'number') ? { ...last, cells } : undefined;
}

/** Sets a header's names over the columns, where it has fewer or more cells than the rows below. */
function alignNames(header: Row, body: Row[], used: number[], width: number, separator: string): string[] | undefined {
  const names = header.cells.map(tidy);
  if (names.length === width) return names;
  const given = names.filter((name) => name !== '');
  if (given.length === used.length) return Array.from({ length: width }, (_, j) => given[used.indexOf(j)] ?? '');
  // R writes no name over its row names.
  const firsts = body.map(({ cells }) => tidy(cells[0]));
  const rising = firsts.every((text, i) => i === 0 || !(Number(text) <= Number(firsts[i - 1])));
  // Sorting or sampling shuffles them. Between commas, though, they could be the whole parts of decimals.
  const shuffled = separator[0] !== ',' && firsts.length >= 10 && firsts.every((text) => /^\d+$/.test(text));
  const areRowNames = (rising || shuffled) && new Set(firsts).size === firsts.length;
  return names.length === width - 1 && areRowNames ? ['', ...names] : undefined;
}

/** A lone column has a name if it opens with a word that its other rows do not repeat. */
export function oneColumnLayout([first, ...others]: Row[], wantsHeader: boolean | undefined): Layout {
  const name = tidy(first.cells[0]);
  const isName = shapeOf(name) === 'word' && !others.some(({ cells }) => tidy(cells[0]) === name);
  if (!(wantsHeader ?? isName)) return { width: 1, names: [], start: first.number };
  return { width: 1, names: [name], header: first, start: first.number + 1 };
}

export function findLayout(rows: Row[], wantsHeader: boolean | undefined, separator: string): Layout {
  if (rows.some(({ cells }) => cells.length > limits.columns)) refuse('tooManyColumns', { limit: limits.columns });
  const plain = rows.filter(({ cells }) => !COMMENT.test(String(cells[0])));
  const wide = (plain.length > 1 ? plain : rows).filter(({ cells }) => filledCount(cells) > 1);
  if (wide.length === 0) refuse('oneColumn', {});
  const width = mostCommon(wide.slice(wide.length >> 1).map(({ cells }) => cells.length)) ?? 0;
  const content = rows.filter(({ cells }) => !isAside(cells, width) && filledCount(cells) > 1);
  if (content.length < 2) refuse('noRows', {});

  // The later rows are surely data, and show what data looks like here.
  const body = content.slice(content.length >> 1).filter(({ cells }) => cells.length === width);
  const used = [...Array(width).keys()].filter((j) => body.some(({ cells }) => !isBlank(cells[j])));
  const usualCount = mostCommon(body.map(({ cells }) => filledCount(cells))) ?? width;
  const judge = judgeBy(body, content, width);
  const votes = content.map(({ cells }) => judge(cells));
  const isFull = ({ cells }: Row) => filledCount(cells) >= usualCount && !/[:：]\s*$/.test(String(cells[0]));
  const firstFull = Math.max(0, content.findIndex(isFull));
  const firstData = content.findIndex((row, i) => isFull(row) && votes[i].data > votes[i].names);

  const canHead = (i: number) =>
    i >= 0 && votes[i].names >= votes[i].data && filledCount(content[i].cells) >= used.length / 2;
  let at = firstData < 0 ? firstFull : content.findLastIndex((_, i) => i < firstData && canHead(i));
  if (canHead(at - 1) && givesUnits(content[at], content[at - 1])) at--;
  // Rows with gaps may come before the first full one.
  const opening = votes.findIndex(({ data, names }) => data > names);
  if (at < 0 && countsColumns(content[opening].cells, body, votes[opening].names > 0)) at = opening;
  if (at < 0 && wantsHeader) at = firstData;

  const layout: Layout = { width, names: [], start: content[Math.max(firstData, firstFull)].number };
  if (wantsHeader === false) return { ...layout, start: content[at < 0 ? firstFull : at].number };
  if (at < 0) {
    const start = content[opening].number;
    const header = commentedHeader(
      rows.filter((row) => row.number < start && isAside(row.cells, width)),
      width,
    );
    return { width, start, header, names: header?.cells.map(tidy) ?? [] };
  }

  const header = content[at];
  let names = alignNames(header, body, used, width, separator);
  // scikit-learn and TensorFlow open a file with its size and its classes: 150,4,setosa,versicolor,virginica.
  const givesSize = !wantsHeader && Number(header.cells[0]) > width && Number(header.cells[1]) === width - 1;
  if (givesSize || (!names && separator[0] === SPACES)) return { ...layout, start: header.number + 1 };
  if (!names && header.cells.length < width) {
    // Unquoted decimal commas in a comma-separated file come to this, and must not pass as more columns.
    refuse('headerMismatch', { row: header.number, names: header.cells.length, cells: width });
  }
  names ??= header.cells.map(tidy);
  const [above, next] = [-1, 1].map((step) => rows[rows.indexOf(header) + step]);
  const nextVotes = next && !isAside(next.cells, width) && judge(next.cells);
  const units = nextVotes && nextVotes.data === 0 && nextVotes.names >= 1 ? next : undefined;
  const [groups, lower] = units ? [header, units] : [above, header];
  if (content.includes(groups) && namesGroups(groups, lower, used, Boolean(units))) {
    return { width, names: groupedNames(groups, lower), header: lower, groups, start: lower.number + 1 };
  }
  if (units) names = names.map((name, j) => withUnit(name, tidy(units.cells[j] ?? '')));
  return { width: names.length, names, header, units, start: (units ?? header).number + 1 };
}

/** Whether two rows of words make one header: neither names every column, or the lower one repeats itself. */
function namesGroups(upper: Row, lower: Row, used: number[], mayBeUnits: boolean): boolean {
  const [above, below] = [upper, lower].map(({ cells }) => used.map((j) => tidy(cells[j] ?? '')));
  if (upper.cells.length !== lower.cells.length || above.some((word) => /[:：]$/.test(word))) return false;
  const repeats = (words: string[]) => words.some((word, j) => word !== '' && words.indexOf(word) < j);
  if (mayBeUnits) return below.some((word, j) => word !== '' && above[j] === '');
  return repeats(below) || below.some((word, j) => word === '' && above[j] !== '');
}

/** A column takes its own name, after its group's where it would share it with another. */
function groupedNames(upper: Row, lower: Row): string[] {
  const below = lower.cells.map(tidy);
  let group = '';
  return below.map((name, j) => {
    const above = tidy(upper.cells[j]);
    group = above || group;
    const isShared = below.indexOf(name) !== below.lastIndexOf(name);
    return name === '' ? above : isShared ? `${group} ${name}`.trim() : name;
  });
}

/** Whether the lower of two rows of words holds units for the upper one's names. */
function givesUnits(lower: Row, upper: Row): boolean {
  const [below, above] = [lower, upper].map(({ cells }) => cells.map(tidy).filter((word) => word !== ''));
  if (lower.cells.length !== upper.cells.length || new Set(above).size < below.length) return false;
  return new Set(below).size < above.length || below.filter((word) => IS_A_UNIT.test(word)).length >= below.length / 3;
}

export function withUnit(name: string, unit: string): string {
  const bare = unit.replace(/^[([](.*)[)\]]$/, '$1').trim();
  return name === '' || bare === '' || isDash(bare) || name.includes(`(${bare})`) ? name : `${name} (${bare})`;
}
