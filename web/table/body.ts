import { Column, grown, NUMBER } from './column.ts';
import { filledCount, isAside, type Layout } from './layout.ts';
import { limits } from './limits.ts';
import { refuse, Tally } from './remarks.ts';
import type { Cell, Row } from './types.ts';
import { isBlank, isTotal } from './words.ts';

const HEAD_ROWS = 8;
/** How many rows of totals may follow the data. */
const FOOTER_ROWS = 8;

/** Takes the rows below the header into columns, and keeps count of those that are not data. */
export class Body {
  readonly columns: Column[];
  rowNumbers = new Int32Array(0);
  count = 0;
  readonly head: Row[] = [];
  readonly skipped = new Tally();
  readonly ragged = new Tally();
  private readonly layout: Layout;
  private readonly isAligned: boolean;

  constructor(layout: Layout, isAligned: boolean) {
    this.columns = Array.from({ length: layout.width }, () => new Column());
    this.layout = layout;
    this.isAligned = isAligned;
  }

  add(row: Row): void {
    const { number, cells } = row;
    const { width, start, header, units, groups } = this.layout;
    if (number === header?.number || number === units?.number || number === groups?.number) return;
    // Most rows open with a digit, and need no closer look.
    const opener = typeof cells[0] === 'number' ? 48 : cells[0].charCodeAt(0);
    const isOrdinary = opener >= 48 && opener <= 57 && cells.length === width && cells[1] !== '';
    if (number < start || (!isOrdinary && this.isNotData(cells))) return void this.skipped.add(number);
    // With spaces between the cells, nothing shows which one a short row lacks.
    if (cells.length > width ? !cells.slice(width).every(isBlank) : cells.length < width && this.isAligned) {
      return void this.ragged.add(number);
    }
    if (this.count === this.rowNumbers.length) this.reserve();
    if (this.count < HEAD_ROWS) this.head.push(row);
    for (let j = Math.min(width, cells.length) - 1; j >= 0; j--) this.columns[j].set(this.count, cells[j]);
    this.rowNumbers[this.count++] = number;
  }

  /** A comment, a line of prose, or the header again where two files were joined. */
  private isNotData(cells: Cell[]): boolean {
    const { width, header } = this.layout;
    if (isAside(cells, width) || header?.cells.every((name, j) => name === cells[j])) return true;
    return (cells.length === 1 && width > 1) || (width > 2 && isBlank(cells[1]) && filledCount(cells) === 1);
  }

  private reserve(): void {
    const most = Math.min(limits.rows, Math.floor(limits.cells / this.layout.width)) + FOOTER_ROWS;
    if (this.count >= most) this.checkSize();
    const capacity = Math.min(most, Math.max(256, 4 * this.count));
    this.rowNumbers = grown(this.rowNumbers, capacity);
    for (const column of this.columns) column.reserve(capacity);
  }

  checkSize(): void {
    if (this.count > limits.rows) refuse('tooManyRows', { limit: limits.rows });
    if (this.count * this.layout.width > limits.cells) refuse('tooManyCells', { limit: limits.cells });
  }

  /** Takes off the last rows from one that opens with "Total" or the like, unless that is one of the column's values. */
  dropTotals(): Tally {
    const totals = new Tally();
    const from = Math.max(1, this.count - FOOTER_ROWS);
    const isFooter = (row: number) => {
      const column = this.columns.find((each) => each.text(row) !== '' && each.kinds[row] !== NUMBER);
      if (!column || !isTotal(column.text(row))) return false;
      const opensRow = this.columns.find((each) => each.text(row) !== '') === column;
      const { kinds, values } = column;
      return opensRow && kinds.findIndex((kind, i) => kind === kinds[row] && values[i] === values[row]) === row;
    };
    const end = this.count;
    while (this.count > from && isFooter(this.count - 1)) this.count--;
    for (const number of this.rowNumbers.subarray(this.count, end)) totals.add(number);
    return totals;
  }
}
