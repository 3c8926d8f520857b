// A file into named, typed columns.

import { type Mark, otherMark } from '../messages/written-number.ts';
import { Body } from './body.ts';
import { type Column, EMPTY, NUMBER } from './column.ts';
import { decode } from './decode.ts';
import { findLayout, type Layout, withUnit } from './layout.ts';
import { limits } from './limits.ts';
import { type Profile, profile } from './profile.ts';
import { type Remark, refuse } from './remarks.ts';
import { guessSeparator, splitText } from './split.ts';
import type { Batch, Format, Row } from './types.ts';
import { tidy } from './words.ts';
import { splitWorkbook } from './workbook.ts';

export interface SheetColumn extends Profile {
  cells: Column;
  /** '' where the file gives none. */
  name: string;
  /** How notes speak of the column: by its name, or else by its place from 1. */
  title: string | number;
}

export interface Sheet {
  columns: SheetColumn[];
  rowNumbers: Int32Array;
  /** The first rows as they were written. */
  head: Row[];
  /** The format that was chosen or found. `decimal` is there only where it matters. */
  format: Format;
  sheets: string[];
  notes: Remark[];
}

const LAYOUT_ROWS = 300;

/** In any encoding, text has next to no control bytes, but for UTF-16, which has lone zeros or opens with its mark. */
function isBinary(file: Uint8Array): boolean {
  const opening = String.fromCharCode(...file.subarray(0, 4096));
  const controls = opening.match(/\0\0|(?![\0\s\x7f-\x9f])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + opening.length / 50 && !/^(\xff\xfe|\xfe\xff)/.test(opening);
}

async function split(file: Uint8Array | string, { encoding, sheet }: Format) {
  if (file.length > limits.bytes) refuse('fileTooLarge', { limit: limits.bytes / 1e6 });
  if (typeof file !== 'string') {
    const magic = String.fromCharCode(...file.subarray(0, 4));
    if (magic === 'PK\x03\x04') return { ...(await splitWorkbook(file, sheet)), separator: '', encoding: undefined };
    if (magic === '\xd0\xcf\x11\xe0') refuse('oldWorkbook', {});
    if (magic === '%PDF' || (!encoding && isBinary(file))) refuse('binary', {});
  }
  const decoded = typeof file === 'string' ? { text: file, encoding: undefined } : decode(file, encoding);
  const text = decoded.text.replace(/^\ufeff+/, '');
  const opening = text.slice(0, 4096);
  // JSON, markup, or LIBSVM's "+1 3:0.5 7:1".
  if (/^\s*(\{\s*["\\]|\[\s*[[{]|<[!?]|<html|<table|<svg|[-+\d.]+( \d+:[-+\d.e]+){2,} *[\r\n])/i.test(opening))
    refuse('notTable', {});
  const separator = guessSeparator(text);
  return { batches: splitText(text, separator), separator, encoding: decoded.encoding, sheets: [], sheet: undefined };
}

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

/** `pause` is awaited after each batch of rows. It may report progress, let other work run, or throw to cancel. */
export async function openSheet(
  file: Uint8Array | string,
  chosen: Format,
  pause: (fraction: number) => Promise<void> | void,
): Promise<Sheet> {
  const { batches, separator, encoding, sheets, sheet } = await split(file, chosen);
  let opening: Row[] = [];
  let next: IteratorResult<Batch>;
  do {
    next = batches.next();
    if (!next.done) opening = opening.concat(next.value.rows);
  } while (!next.done && opening.length < LAYOUT_ROWS && opening.length * (opening.at(-1)?.cells.length ?? 0) < 20_000);
  if (opening.length === 0) refuse('empty', {});

  const comments = opening.findIndex(({ cells }) => !/^\s*[#%@]/.test(String(cells[0])));
  const layout = findLayout(opening.slice(0, Math.max(0, comments) + LAYOUT_ROWS), chosen.header, separator);
  const body = new Body(layout, separator.startsWith(' '));
  for (const row of opening) body.add(row);
  for (const { rows, fraction } of batches) {
    for (const row of rows) body.add(row);
    await pause(fraction);
  }
  const totals = body.dropTotals();
  body.checkSize();
  if (body.ragged.count > body.count / 4) refuse('ragged', { ...body.ragged.params, width: layout.width });
  if (body.count === 0) refuse('noRows', {});

  const notes: Remark[] = [];
  if (encoding && !encoding.startsWith('utf') && !chosen.encoding)
    notes.push({ code: 'encoding', params: { encoding } });
  if (sheet && sheets.length > 1) notes.push({ code: 'sheet', params: { sheet, count: sheets.length } });
  if (!layout.header) notes.push({ code: 'noHeader', params: {} });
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
  const format = { encoding, sheet, header: Boolean(layout.header), decimal: guesses[0]?.decimal };
  const head = body.head.slice(0, body.count).map(({ number, cells }) => ({ number, cells: cells.map(tidy) }));
  return { columns, rowNumbers, head, format, sheets, notes };
}
