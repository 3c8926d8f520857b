export { csvLines, type Field } from './csv.ts';
export { exportButton, exportDialog } from './export-dialog.ts';
