import { limits as engineLimits } from '../../wasm/types/limits.ts';

export const limits = {
  ...engineLimits,
  bytes: 200_000_000,
  columns: 2_000,
  /** The most that the workbook library takes. */
  workbookCells: 20_000_000,
  /** Characters in one row. Past this, a quote was left open or the file is not a table. */
  rowLength: 4_000_000,
} as const;
