import type { Remark } from './remarks.ts';

/** The level that stands for a gap in a category. No real level is called so, since a lone ? is read as a gap. */
export const GAP = '?';

/** A column by its header, or by its index from 0. */
export type ColumnReference = string | number;

/** A value of a label or a category, as the file has it. */
export type Value = string | number | boolean;

/** How the file becomes rows and columns. Changing one of these reads the file again. */
export interface Format {
  /** A label that `TextDecoder` knows, such as `gbk`, `big5` or `windows-1252`. */
  encoding?: string;
  /** A workbook's sheet, by name or by index from 0. */
  sheet?: string | number;
  /** Whether a row of names heads the table. */
  header?: boolean;
  /** Whether each row of the file is a column of the table. */
  sideways?: boolean;
  /** The decimal mark of numbers such as 1.234 and 1,234, which can be read either way. */
  decimal?: '.' | ',';
}

/** What the columns are used for. */
export interface Roles {
  label?: ColumnReference;
  features?: readonly ColumnReference[];
  /** Columns of numbers that stand for categories. */
  categorical?: readonly ColumnReference[];
  /** For any category, the level that gets no indicator. */
  baselines?: Readonly<Record<ColumnReference, Value>>;
  /** The column that says how many cases each row stands for, or false for none. */
  frequency?: ColumnReference | false;
  /** In place of a label, the column that counts each row's successes, or false for none. */
  successes?: ColumnReference | false;
  trials?: ColumnReference;
  failures?: ColumnReference;
  /** The label's value, or values, that become class 1. All its other values become class 0. */
  positive?: Value | readonly Value[];
  /** Whether a row with a gap in a feature is left out, or the gap is filled. */
  missing?: 'drop' | 'fill';
  /** An earlier table, whose columns, levels and classes this file is read with. */
  like?: Pattern;
}

export type FileContent = ArrayBuffer | ArrayBufferView | string;

export interface Choices extends Format, Roles {
  /** A second file that holds the labels, row for row. */
  labels?: FileContent;
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** A column of the model. A category stands in `x` as an indicator for each of its levels but the baseline, in order. */
export interface TableColumn {
  name: string;
  levels?: readonly string[];
  baseline?: string;
}

/** A string for each row, end to end, since a million strings would be slow to send between threads. */
export interface Texts {
  text: string;
  /** Row i is `text.slice(ends[i - 1] ?? 0, ends[i])`. */
  ends: Uint32Array;
}

/** A column of the file that `x` leaves out, with a value for each row of `x`. Its name is '' where the file gives none. */
export type LeftOutColumn = { name: string; place: number } & (
  | ({ kind: 'id' | 'date' | 'text' } & Texts)
  /** NaN marks a gap. */
  | { kind: 'number'; values: Float64Array }
  /** An index in `levels` for each row. −1 marks a gap. */
  | { kind: 'category'; levels: string[]; codes: Int16Array }
);

/** The columns that say what happened in each row, and how often, by index. */
export interface Outcome {
  label?: number;
  frequency?: number;
  successes?: number;
  trials?: number;
  failures?: number;
}

/** How a table was drawn from its file, so that another file can be read like it. */
export interface Origin {
  /** Of all the file's columns, '' where it gives none. */
  names: string[];
  /** The place in the file of each of the table's `columns`. */
  places: number[];
  outcome: Outcome;
  missing: 'drop' | 'fill';
}

export interface Table<Note = Remark> {
  /** Row-major, with a value for each of `features`. */
  x: Float64Array;
  /** Each row's index in `classes`. With two classes, 1 is the positive one. Empty if the file lacks the label. */
  y: Uint8Array;
  features: string[];
  classes: string[];
  columns: TableColumn[];
  /** The label's name. */
  label: string;
  /** For each row of `x`, its number in the file, as a spreadsheet would show it. */
  rowNumbers: Int32Array;
  leftOut: LeftOutColumn[];
  origin: Origin;
  /** Everything that was guessed, changed or left out. */
  notes: Note[];
}

/** What `like` needs of a table. Without `columns`, each feature is one. */
export interface Pattern {
  x: Float64Array;
  features: readonly string[];
  classes: readonly string[];
  columns?: readonly TableColumn[];
  label?: string;
  origin?: Origin;
}

/** A workbook gives numbers as numbers; all else is text. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet would show it: from 1, with titles and empty rows counted. */
  number: number;
  cells: Cell[];
}

/** Some rows of a file, none of them empty, and how much of the file has been read. */
export interface Batch {
  rows: Row[];
  fraction: number;
}

/** Awaited after each batch of rows. It may report progress, let other work run, or throw to cancel. */
export type Pause = (fraction: number) => Promise<void> | void;
