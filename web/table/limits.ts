export const limits = {
  bytes: 200_000_000,
  rows: 1_000_000,
  columns: 2_000,
  cells: 50_000_000,
  weights: 1_000,
  classes: 20,
  /** Characters in one row. Past this, a quote was left open or the file is not a table. */
  rowLength: 4_000_000,
} as const;
