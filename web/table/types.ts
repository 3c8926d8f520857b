import type { Remark } from './remarks.ts';

/** A column by its header, or by its index from 0. */
export type ColumnReference = string | number;

/** How the file becomes rows and columns. Changing one of these reads the file again. */
export interface Format {
  /** A label that `TextDecoder` knows, such as `gbk`, `big5` or `windows-1252`. */
  encoding?: string;
  /** A workbook's sheet, by name or by index from 0. */
  sheet?: string | number;
  /** Whether a row of names heads the table. */
  header?: boolean;
  /** The decimal mark of numbers such as 1.234 and 1,234, which can be read either way. */
  decimal?: '.' | ',';
}

/** What the columns are used for. */
export interface Roles {
  label?: ColumnReference;
  features?: readonly ColumnReference[];
  /** Columns of numbers that stand for categories. */
  categorical?: readonly ColumnReference[];
  /** The column that says how many cases each row stands for, or false for none. */
  frequency?: ColumnReference | false;
  /** The label's value that becomes class 1. All its other values become class 0. */
  positive?: string | number;
}

export type Choices = Format & Roles;

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface Table<Note = Remark> {
  /** Row-major, with a value for each of `features`. */
  x: Float64Array;
  /** Each row's index in `classes`. With two classes, 1 is the positive one. */
  y: Uint8Array;
  features: string[];
  classes: string[];
  /** Everything that was guessed, changed or left out. */
  notes: Note[];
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
