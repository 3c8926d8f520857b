import { limits as engineLimits } from '../../wasm/types/limits.ts';

export const limits = {
  ...engineLimits,
  bytes: 200_000_000,
  columns: 2_000,
  /** A label may have more values than there may be classes, where some are chosen as the positive one. */
  labelValues: 100,
  /** The most that the workbook library takes. */
  workbookCells: 20_000_000,
  /** Characters in one row. Past this, a quote was left open or the file is not a table. */
  rowLength: 4_000_000,
} as const;
