// An xlsx workbook into rows of cells.
import { type CellValue, dateToSerial, readXlsx, type Sheet, type Workbook } from 'hucre';
import { CodedError } from '../../wasm/coded-error.ts';
import { type Remark, refuse } from './remarks.ts';
import type { Batch, Cell, Row } from './types.ts';
import { isBlank } from './words.ts';
import { checkedParts } from './workbook-parts.ts';

type Grid = CellValue[][];

const BATCH = 4096;
/** Text that is longer than this is prose rather than a value. */
const LONGEST_VALUE = 24;

function toCell(value: CellValue): Cell {
  if (typeof value === 'number') return Number.isFinite(value) ? value : '';
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return String(value ?? '');
}

function* batchesOf(grid: Grid): Generator<Batch> {
  for (let start = 0; start < grid.length; start += BATCH) {
    const rows = grid
      .slice(start, start + BATCH)
      .map((cells, i): Row => ({ number: start + i + 1, cells: cells.map(toCell) }));
    yield {
      rows: rows.filter(({ cells }) => !cells.every(isBlank)),
      fraction: Math.min(1, (start + BATCH) / grid.length),
    };
  }
}

/** A cell that is merged downwards holds its value for each of its rows. One merged across is a title or a group's name. */
function withMergesFilled({ rows, merges = [] }: Sheet): Grid {
  for (const { startRow, endRow, startCol } of merges) {
    const value = rows[startRow]?.[startCol];
    if (value != null) for (const row of rows.slice(startRow + 1, endRow + 1)) row[startCol] = value;
  }
  return rows;
}

/** A workbook keeps a duration as a date in the first year of its calendar. This makes each a number of hours. */
function convertDurations(grid: Grid, { dateSystem }: Workbook): boolean {
  let found = false;
  for (const row of grid) {
    row.forEach((cell, j) => {
      const days = cell instanceof Date ? dateToSerial(cell, dateSystem === '1904') : Infinity;
      if (!(Math.abs(days) < 365)) return;
      row[j] = Math.round(days * 86_400_000) / 3_600_000;
      found = true;
    });
  }
  return found;
}

async function readGrid(archive: Uint8Array, index: number, range: string | undefined) {
  try {
    const workbook = await readXlsx(archive, { sheets: [index], range });
    const grid = withMergesFilled(workbook.sheets[0]);
    return { grid, hasDurations: convertDurations(grid, workbook) };
  } catch (error) {
    // So the library answers for a sheet that is only a chart.
    if (/missing worksheet file/.test(String(error))) return { grid: [], hasDurations: false };
    throw error;
  }
}

/** How much of a table a sheet holds: its numbers and short words, in rows that have several. Instructions have none. */
function valueCount(grid: Grid): number {
  const isValue = (cell: CellValue) => (typeof cell === 'string' ? cell.length <= LONGEST_VALUE : cell !== null);
  return grid.map((row) => row.filter(isValue).length).reduce((sum, count) => sum + (count > 1 ? count : 0), 0);
}

async function open(bytes: Uint8Array, chosen: string | number | undefined) {
  const { archive, range } = checkedParts(bytes);
  const all: { name: string; index: number; hidden?: boolean; veryHidden?: boolean }[] = [];
  // The filter is told of every sheet. Taking none lists them.
  await readXlsx(archive, { sheets: (sheet) => all.push(sheet) < 0 });
  const sheets = all.map(({ name }) => name);
  const candidates = all.filter(({ name, index, hidden, veryHidden }) =>
    chosen === undefined ? !hidden && !veryHidden : chosen === name || chosen === index,
  );
  if (chosen !== undefined && candidates.length === 0) {
    refuse('unknownSheet', { name: String(chosen), known: sheets.join(', ') });
  }

  let best = { sheet: '', grid: [] as Grid, hasDurations: false, values: -1 };
  for (const { name, index } of candidates) {
    const read = await readGrid(archive, index, range);
    const values = valueCount(read.grid);
    if (values > best.values || best.grid.length === 0) best = { sheet: name, ...read, values };
  }
  const { sheet, grid, hasDurations } = best;
  const notes: Remark[] = [];
  if (sheets.length > 1) notes.push({ code: 'sheet', params: { sheet, count: sheets.length } });
  if (hasDurations) notes.push({ code: 'durations', params: {} });
  return { sheets, sheet, notes, batches: () => batchesOf(grid) };
}

/** Opens the chosen sheet, or else the visible one that holds the most of a table. */
export function splitWorkbook(bytes: Uint8Array, chosen: string | number | undefined) {
  return open(bytes, chosen).catch((error) => {
    if (error instanceof CodedError) throw error;
    refuse('brokenWorkbook', {});
  });
}
