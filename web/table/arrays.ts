// Arrays from Python, as source or as printed, into rows of cells.
import { subscript } from '../messages/subscript.ts';
import { refuse } from './remarks.ts';
import type { Row } from './types.ts';

type Nested = string | Nested[];

interface Matrix {
  /** The variable that it was given to, if any. */
  name: string;
  rows: string[][];
}

const PREAMBLE = /^(?:\s*(?:#|```|import |from ).*\n)*/;
const OPENS_AN_ARRAY = /^\s*(>>> |Out ?\[\d+\]: ?)?(\w+ *= *)?([\w.]+\(\s*)?\[\s*[[(\d+\-.'"TFn#]/;
/** A comment, a prompt, a quoted word, a name and its =, a bracket, or a bare value. NumPy 2 prints `np.int64(1)`. */
const TOKEN = /#.*|Out ?\[\d+\]|"[^"\n]*"|'[^'\n]*'|\w+ *=|np\.\w+\([^()[\]]*\)|[[\]()]|[^\s,[\]()]+/g;

/** The outermost lists, or undefined where the brackets do not match. Within a list, a tuple is a list too. */
function listsIn(text: string): { name: string; list: Nested[] }[] | undefined {
  const lists: { name: string; list: Nested[] }[] = [];
  const open: Nested[][] = [];
  let name = '';
  for (const [token] of text.matchAll(TOKEN)) {
    const innermost = open.at(-1);
    if (token === '[' || (token === '(' && innermost)) {
      const list: Nested[] = [];
      if (innermost) innermost.push(list);
      else lists.push({ name, list });
      open.push(list);
      name = '';
    } else if (!innermost) {
      if (token.endsWith('=') && token !== 'dtype=') name = token.slice(0, -1).trim();
    } else if (token === ']' || token === ')') open.pop();
    else if (token === '...') refuse('shortenedArray', {});
    else if (/^(array|np\.array|tensor)$|^#/.test(token)) continue;
    else innermost.push(token.replace(/^np\.\w+\((.*)\)$/, '$1').replace(/^(None|np\.nan)$/, ''));
  }
  return open.length === 0 ? lists : undefined;
}

function rowsOf(list: Nested[]): string[][] {
  const cellOf = (cell: Nested) => (typeof cell === 'string' ? cell : refuse('notTable', {}));
  return list.map((row) => (typeof row === 'string' ? [row] : row.flat().map(cellOf)));
}

export const transposed = <Cell>(rows: Cell[][], width: number): (Cell | '')[][] =>
  Array.from({ length: width }, (_, j) => rows.map((cells) => cells[j] ?? ''));

/** Some courses keep a case in each column of X. The other arrays' length shows that. */
function withOneLength(matrices: Matrix[]): Matrix[] {
  const [first] = matrices.map(({ rows }) => rows);
  const fits = (length: number) => matrices.every(({ rows }) => rows.length === length || rows[0].length === length);
  const length = [first.length, first[0].length].find((size) => size > 1 && fits(size));
  if (!length) {
    refuse('unevenArrays', {
      lengths: matrices.map(({ name, rows }) => (name ? `${name}: ${rows.length}` : rows.length)).join(', '),
    });
  }
  return matrices.map(({ name, rows }) => ({ name, rows: rows.length === length ? rows : transposed(rows, length) }));
}

/** Sets the text's arrays side by side, under their names if they have any. Undefined if the text is something else. */
export function splitArrays(text: string): Row[] | undefined {
  const code = text.replace(PREAMBLE, '');
  if (!OPENS_AN_ARRAY.test(code.slice(0, 4096))) return;
  // A short list is a shape or an index, or a title's "[1]".
  const lists = listsIn(code)?.filter(({ list }) => list.flat().length > 2);
  if (!lists?.length) return;
  const matrices = withOneLength(lists.map(({ name, list }) => ({ name, rows: rowsOf(list) })));
  const rows = matrices[0].rows.map((_, i) => ({ number: i + 1, cells: matrices.flatMap(({ rows }) => rows[i]) }));
  if (matrices.length === 1 || matrices.some(({ name }) => name === '')) return rows;
  let unnamed = 0;
  const names = matrices.flatMap(({ name, rows: [cells] }) =>
    cells.length === 1 ? name : cells.map(() => `x${subscript(++unnamed)}`),
  );
  return [{ number: 0, cells: names }, ...rows];
}
