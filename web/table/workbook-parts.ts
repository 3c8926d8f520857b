// A small file can unpack to a huge one, so a workbook is measured before the library is given it.
import { unzipSync, zipSync } from 'fflate';
import { cellRef, parseCellRef } from 'hucre/xlsx';
import { limits } from './limits.ts';
import { refuse } from './remarks.ts';

/** fflate writes no more than an entry declares, so the declared sizes bound the memory. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      return unpacked <= limits.bytes || refuse('workbookTooLarge', { limit: limits.bytes / 1e6 });
    },
  });
}

/** How far a sheet's values reach. A cell that closes itself has only a style. */
function extentOf(xml: Uint8Array): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (const [tag, address] of new TextDecoder()
    .decode(xml)
    .matchAll(/<(?:\w+:)?c\s(?:[^<>]*\s)?r\s*=\s*["'](\w+)[^<>]*>/g)) {
    if (tag.endsWith('/>')) continue;
    const { row, col } = parseCellRef(address);
    [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
  }
  return { rows, columns };
}

/** The workbook's XML alone, stored plainly, and the range that holds all its values, if its cells have addresses. */
export function checkedParts(bytes: Uint8Array): { archive: Uint8Array; range: string | undefined } {
  const parts = unpack(bytes);
  if (!parts['xl/workbook.xml']) refuse('notWorkbook', {});
  // A sheet is padded to a rectangle as it is read, so one far-off cell could fill the memory.
  let [cells, rows, columns] = [0, 0, 0];
  for (const xml of Object.values(parts)) {
    const extent = extentOf(xml);
    cells += extent.rows * extent.columns;
    [rows, columns] = [Math.max(rows, extent.rows), Math.max(columns, extent.columns)];
  }
  if (cells > limits.workbookCells) refuse('tooManyCells', { limit: limits.workbookCells });
  return {
    archive: zipSync(parts, { level: 0 }),
    range: rows > 0 ? `A1:${cellRef(rows - 1, columns - 1)}` : undefined,
  };
}
