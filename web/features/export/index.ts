export { csvFile, csvLines, type Field } from './csv.ts';
export { exportButton, exportDialog } from './export-dialog.ts';
export { predictions, unlabelledRows } from './tables.ts';
