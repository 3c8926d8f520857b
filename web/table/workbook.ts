// An xlsx workbook into rows of cells.
import { unzipSync } from 'fflate';
import parseParts from 'read-excel-file/modules/xlsx/parseSpreadsheetContents.js';
import parseXml from 'read-excel-file/modules/xml/parseXml.js';
import { CodedError } from '../../wasm/coded-error.ts';
import { limits } from './limits.ts';
import { refuse } from './remarks.ts';
import type { Batch, Cell, Row } from './types.ts';
import { isBlank } from './words.ts';

/** The last row that a spreadsheet has. */
const LAST_ROW = 1_048_576;
const BATCH = 4096;

/** fflate writes no more than an entry declares, so the declared sizes bound the memory. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      return unpacked <= limits.bytes || refuse('workbookTooLarge', { limit: limits.bytes / 1e6 });
    },
  });
}

/** A sheet is padded to a rectangle as it is read, so one far-off cell in a tiny file could fill the memory. */
function cellsSpanned(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [tag] of new TextDecoder().decode(xml).matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(tag)?.[1] ?? '0';
    const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? refuse('brokenWorkbook', {});
    if (Number(digits) > LAST_ROW) refuse('brokenWorkbook', {});
    if (tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number') return Number.isFinite(value) ? value : '';
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return String(value ?? '');
}

function* batchesOf(data: unknown[][]): Generator<Batch> {
  for (let start = 0; start < data.length; start += BATCH) {
    const rows = data
      .slice(start, start + BATCH)
      .map((cells, i): Row => ({ number: start + i + 1, cells: cells.map(toCell) }));
    yield {
      rows: rows.filter(({ cells }) => !cells.every(isBlank)),
      fraction: Math.min(1, (start + BATCH) / data.length),
    };
  }
}

async function readSheets(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) refuse('notWorkbook', {});
    const cells = Object.values(parts).reduce((sum, xml) => sum + cellsSpanned(xml), 0);
    if (cells > limits.cells) refuse('tooManyCells', { limit: limits.cells });
    return await parseParts(undefined, parseXml, parts);
  } catch (error) {
    if (error instanceof CodedError) throw error;
    refuse('brokenWorkbook', {});
  }
}

/** Opens the chosen sheet, or else the one with the most in it. */
export async function splitWorkbook(bytes: Uint8Array, chosen: string | number | undefined) {
  const all = await readSheets(bytes);
  if (all.length === 0) refuse('empty', {});
  const sheets = all.map(({ sheet }) => sheet);
  const sizes = all.map(({ data }) => data.reduce((sum, row) => sum + row.filter((cell) => cell !== null).length, 0));
  const index = typeof chosen === 'string' ? sheets.indexOf(chosen) : (chosen ?? sizes.indexOf(Math.max(...sizes)));
  if (!all[index]) refuse('unknownSheet', { name: String(chosen), known: sheets.join(', ') });
  return { sheets, sheet: sheets[index], batches: batchesOf(all[index].data) };
}
