export type Field = string | number | undefined;

/** A spreadsheet splits at semicolons where its locale writes decimals with a comma. */
export function decimalMark(locale?: string): string {
  return (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

/** A spreadsheet runs text that starts with one of these as a formula, even in quotes, unless an apostrophe leads. */
const FORMULA = /^\s*[-=+@＝＋－＠]|^[\t\r]/;

function textField(text: string): string {
  const safe = FORMULA.test(text) && !/^[-+]?\d+$/.test(text) ? `'${text}` : text;
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** One line of CSV, with every number to its last digit. */
export function csvLine(fields: readonly Field[], decimal: string, separator = decimal === ',' ? ';' : ','): string {
  const write = (field: Field = '') =>
    typeof field === 'number' ? String(field).replace('.', decimal) : textField(field);
  return `${fields.map(write).join(separator)}\r\n`;
}

/** The fields that are written between pauses: some milliseconds' work. */
const PIECE = 20_000;

export interface Rows {
  /** A file without a header is for scripts, and gets no byte order mark. */
  header?: string[];
  count: number;
  width: number;
  /** The rows from `from` up to `to`. The page may draw while this is awaited. */
  slice(from: number, to: number): Promise<Field[][]>;
}

export async function csvFile(rows: Rows, decimal: string, onProgress: (fraction: number) => void): Promise<Blob> {
  // Without a byte order mark, Excel does not read the names as UTF-8.
  const pieces = rows.header ? [new Blob(['\ufeff', csvLine(rows.header, decimal)])] : [];
  const step = Math.ceil(PIECE / rows.width);
  for (let from = 0; from < rows.count; from += step) {
    onProgress(from / rows.count);
    const slice = await rows.slice(from, Math.min(from + step, rows.count));
    pieces.push(new Blob([slice.map((fields) => csvLine(fields, decimal)).join('')]));
  }
  return new Blob(pieces);
}
