// Rows of cells into named, typed columns.

import { type Mark, otherMark } from '../messages/written-number.ts';
import { Body } from './body.ts';
import { type Column, EMPTY, NUMBER } from './column.ts';
import { filledCount, findLayout, type Layout, oneColumnLayout, withUnit } from './layout.ts';
import { isOrdinary, type Profile, profile } from './profile.ts';
import { type Remark, refuse } from './remarks.ts';
import { upright } from './sideways.ts';
import type { Source } from './source.ts';
import type { Format, Pause, Row } from './types.ts';
import { tidy } from './words.ts';

export interface SheetColumn extends Profile {
  cells: Column;
  /** '' where the file gives none. */
  name: string;
  /** How notes speak of the column: by its name, or else by its place from 1. */
  title: string | number;
  /** Each cell as the file has it, for ids, dates and free text. */
  written?: string[];
}

export interface Sheet {
  columns: SheetColumn[];
  rowNumbers: Int32Array;
  /** The first rows as they were written. */
  head: Row[];
  /** The format that was chosen or found. `decimal` and `sideways` are there only where they matter. */
  format: Format;
  notes: Remark[];
}

const LAYOUT_ROWS = 300;

function likelyDecimal({ doubt, kinds }: Column, separator: string): Mark {
  if (separator.startsWith(',')) return '.';
  // Beside 950, the mark in 1,234 sets off thousands.
  if (doubt && kinds.includes(NUMBER)) return otherMark(doubt.mark);
  return separator.startsWith(';') ? ',' : '.';
}

/** Settles each column, reading 1.234 and 1,234 by its other numbers, else the file's, else the separator's custom. */
function settle(body: Body, separator: string, chosen: Mark | undefined): { column: number; decimal: Mark }[] {
  const sole = (marks: Iterable<Mark>) => (new Set(marks).size === 1 ? [...marks][0] : undefined);
  const ofFile = sole(body.columns.flatMap(({ decimals }) => [...decimals]));
  const guesses: { column: number; decimal: Mark }[] = [];
  body.columns.forEach((cells, column) => {
    const proven = sole(cells.decimals);
    const decimal = proven ?? chosen ?? ofFile ?? likelyDecimal(cells, separator);
    const isUsual = cells.doubt?.mark === '.' && decimal === '.' && !chosen && (ofFile || /^,/.test(separator));
    if (cells.doubt && !proven && !isUsual) guesses.push({ column, decimal });
    cells.settle(body.count, decimal);
  });
  return guesses;
}

function nameColumns(body: Body, { names, header }: Layout, notes: Remark[]): SheetColumn[] {
  const taken = new Set<string>();
  const first = body.columns.find(({ kinds }) => kinds.some((kind) => kind !== EMPTY));
  return body.columns.map((cells, j) => {
    const given = withUnit((names[j] ?? '').replace(/^#(?=\p{L})/u, ''), cells.unit?.replace('#', '') ?? '');
    let name = given;
    for (let copy = 2; taken.has(name); copy++) name = `${given} (${copy})`;
    if (name !== '') taken.add(name);
    if (name !== given) notes.push({ code: 'renamed', params: { column: given, name } });
    const title = name || j + 1;
    if (cells.unit) notes.push({ code: 'unit', params: { column: title, unit: cells.unit.replace('#', '').trim() } });
    return {
      cells,
      name,
      title,
      ...profile(cells, given, {
        isFirst: cells === first,
        hasHeader: Boolean(header),
        columnCount: body.columns.length,
      }),
    };
  });
}

/** The first rows, enough of them to show the layout. */
function openingOf(source: Source): Row[] {
  let opening: Row[] = [];
  for (const { rows } of source.batches()) {
    opening = opening.concat(rows);
    if (opening.length >= LAYOUT_ROWS || opening.length * (opening.at(-1)?.cells.length ?? 0) >= 20_000) break;
  }
  if (opening.length === 0) refuse('empty', {});
  const comments = opening.findIndex(({ cells }) => !/^\s*[#%@]/.test(String(cells[0])));
  return opening.slice(0, Math.max(0, comments) + LAYOUT_ROWS);
}

/** An id such as 007 must keep its spelling. Only a whole column shows what it is, so this is a second pass. */
async function keepSpellings(source: Source, columns: SheetColumn[], rowNumbers: Int32Array, pause: Pause) {
  const kept = columns.flatMap((column, j) => {
    if (isOrdinary(column) || column.kind === 'empty') return [];
    column.written = [];
    return { j, written: column.written };
  });
  if (kept.length === 0) return;
  let next = 0;
  for (const { rows } of source.batches()) {
    for (const { number, cells } of rows) {
      if (number !== rowNumbers[next]) continue;
      for (const { j, written } of kept) written[next] = String(cells[j] ?? '').trim();
      next++;
    }
    await pause(1);
  }
}

export async function readSheet(file: Source, chosen: Format, pause: Pause, mayBeOneColumn = false): Promise<Sheet> {
  const { source, sideways } = upright(file, chosen.sideways);
  const { separator, encoding, sheet } = source;
  const opening = openingOf(source);
  const isOneColumn = mayBeOneColumn && opening.every(({ cells }) => filledCount(cells.slice(1)) === 0);
  const layout = isOneColumn ? oneColumnLayout(opening, chosen.header) : findLayout(opening, chosen.header, separator);
  const body = new Body(layout, separator.startsWith(' '));
  for (const { rows, fraction } of source.batches()) {
    for (const row of rows) body.add(row);
    await pause(fraction);
  }
  const totals = body.dropTotals();
  body.checkSize();
  if (body.ragged.count > body.count / 4) refuse('ragged', { ...body.ragged.params, width: layout.width });
  if (body.count === 0) refuse('noRows', {});

  const notes = [...source.notes];
  if (!layout.header) notes.push({ code: 'noHeader', params: {} });
  if (layout.groups) notes.push({ code: 'groupsRow', params: { row: layout.groups.number } });
  if (layout.units) notes.push({ code: 'unitsRow', params: { row: layout.units.number } });
  for (const [code, tally] of [
    ['skipped', body.skipped],
    ['totals', totals],
    ['ragged', body.ragged],
  ] as const) {
    if (tally.count > 0) notes.push({ code, params: tally.params });
  }
  const guesses = settle(body, separator, chosen.decimal);
  const columns = nameColumns(body, layout, notes);
  const rowNumbers = body.rowNumbers.subarray(0, body.count);
  for (const { column } of guesses) {
    const { title, cells } = columns[column];
    if (!cells.doubt || cells.doubt.row >= body.count) continue;
    const { text, row } = cells.doubt;
    notes.push({ code: 'decimal', params: { column: title, text, row: rowNumbers[row], value: cells.text(row) } });
  }
  await keepSpellings(source, columns, rowNumbers, pause);
  const format = { encoding, sheet, sideways, header: Boolean(layout.header), decimal: guesses[0]?.decimal };
  const head = body.head.slice(0, body.count).map(({ number, cells }) => ({ number, cells: cells.map(tidy) }));
  return { columns, rowNumbers, head, format, notes };
}
