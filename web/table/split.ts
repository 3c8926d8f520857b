// Text into rows of cells.

import Papa, { type ParseError } from 'papaparse';
import { readNumber } from '../messages/written-number.ts';
import { limits } from './limits.ts';
import { refuse } from './remarks.ts';
import type { Batch, Row } from './types.ts';
import { isBlank } from './words.ts';

export const SPACES = ' ';
/** The likelier first. Those that end in a space let a quote open after it. */
const SEPARATORS = ['\t', ';', ',', '|', '；', '，', ', ', '; ', '  ', SPACES];
const SLICE = 1 << 17;

/** Spreadsheets copy a cell such as `"Heroes" (single)` as it stands. This quotes such cells as CSV demands. */
function withQuotedWords(text: string, separator: string): string {
  const edge = `\\n|${separator.replace('|', '\\|')}`;
  const cell = new RegExp(`(?<=^|${edge})(?:"[^"]*(?:""[^"]*)*" *|("[^"\\n]*".+?))(?=${edge}|$)`, 'g');
  return text.replace(cell, (whole, loose) => (loose ? `"${loose.replaceAll('"', '""')}"` : whole));
}

/** The rows, and the text that they were read from. */
function splitLines(text: string, separator: string): { text: string; data: string[][]; errors: ParseError[] } {
  if (!separator.startsWith(' ')) {
    const parse = (text: string) => ({ text, ...Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' }) });
    const parsed = parse(text);
    return parsed.errors.some(({ code }) => code === 'InvalidQuotes')
      ? parse(withQuotedWords(text, separator))
      : parsed;
  }
  // Aligned text: cells part at any white space or, where they hold several words, at wide gaps only.
  const cell = separator === SPACES ? /"[^"]*"|[^ \t\u3000]+/g : /[^ \t]+(?: [^ \t]+)*/g;
  return { text, data: text.split('\n').map((line) => line.match(cell) ?? []), errors: [] };
}

export function mostCommon(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0];
}

/** A cell that still holds a separator, which shows that the line was split at the wrong one. */
function looksUnsplit(cell: string): boolean {
  const text = cell.trim().slice(0, 100);
  return /\t|[,;|]$|\d[;,|，；]|[;,|，；]-?\d|^[-+\d.e]+ +[-+\d.e ]+$/.test(text) && !readNumber(text);
}

/** Papa Parse's own guess sees ten lines, and is misled by titles and decimal commas. */
export function guessSeparator(text: string, mayBeOneColumn: boolean): string {
  const head = text.trimStart().slice(0, SLICE);
  const declared = /^"?sep=(.)/i.exec(head)?.[1];
  if (declared && SEPARATORS.includes(declared)) return declared;
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const uncommented = lines.filter((line) => !/^\s*[#%@]/.test(line));
  const sample = (uncommented.length > 1 ? uncommented : lines).slice(0, 100).join('\n');
  const scores = SEPARATORS.map((separator) => {
    const rows = splitLines(sample, separator).data;
    const width = mostCommon(rows.map((row) => row.length).filter((length) => length > 1));
    const isAligned = separator.startsWith(' ');
    // R and pandas print no name over the row names.
    const regular = rows.filter(({ length }, i) => length === width || (isAligned && i === 0 && length + 1 === width));
    const cells = regular.flat();
    const cleanShare = 1 - cells.filter(looksUnsplit).length / (cells.length || 1);
    // Any sentence splits at its spaces, so they must do clearly better.
    return (regular.length / (rows.length || 1)) * cleanShare * (isAligned ? 0.8 : 1);
  });
  const best = Math.max(...scores);
  // In a list of labels, only some of the lines split, at the space in "not admitted".
  return mayBeOneColumn && best < 0.75 ? SEPARATORS[0] : SEPARATORS[scores.indexOf(best)];
}

/** Just past the first line end at or after `from`. */
function lineEnd(text: string, from: number): number {
  const pattern = /\r\n?|\n/g;
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

/** Splits a slice of whole lines at a time, so that only a slice's cells are ever alive as strings. */
export function* splitText(text: string, separator: string): Generator<Batch> {
  let [read, rowsBefore, unfinished] = [0, 0, ''];
  while (read < text.length) {
    const end = lineEnd(text, read + SLICE);
    if (end - read - SLICE > limits.rowLength) refuse('notTable', {});
    const slice = unfinished + text.slice(read, end).replace(/\r\n?/g, '\n');
    read = end;
    const { text: lines, data, errors } = splitLines(slice.endsWith('\n') ? slice.slice(0, -1) : slice, separator);
    unfinished = '';
    if (errors.length > 0) {
      const { code, row = 0 } = errors[0];
      if (code !== 'MissingQuotes' || read === text.length || slice.length > limits.rowLength) {
        refuse('openQuote', { row: rowsBefore + row + 1 });
      }
      // A quoted cell runs on past the slice, so its row opens the next one.
      data.pop();
      const finished =
        row > 0 ? Papa.parse(lines, { delimiter: separator, newline: '\n', preview: row }).meta.cursor : 0;
      unfinished = `${lines.slice(finished)}\n`;
    }
    const rows: Row[] = [];
    for (const cells of data) {
      rowsBefore++;
      if (!cells.every(isBlank)) rows.push({ number: rowsBefore, cells });
    }
    yield { rows, fraction: read / text.length };
  }
}
