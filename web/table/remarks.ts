// The reader speaks in codes. Only their types come from the wordings, so its worker carries no sentences.

import { CodedError, type ErrorParams } from '../../wasm/coded-error.ts';
import type { ParamsOf } from '../messages/coded.ts';
import type english from '../messages/en/table.ts';
import { firstFew } from '../messages/list.ts';

type Notes = typeof english.notes;
type Errors = typeof english.errors;

/** Something that the reader guessed, changed or left out. The autosave keeps these, so a code must keep its meaning. */
export type Remark = { [Code in keyof Notes]: { code: Code; params: ParamsOf<Notes[Code]> } }[keyof Notes];

export function refuse<Code extends keyof Errors>(code: Code, params: ParamsOf<Errors[Code]>): never {
  throw new CodedError(code, params as ErrorParams, code);
}

/** How many rows or spellings a note names. */
export const LISTED = 5;

/** Counts the rows that something happened in, and remembers the first few. */
export class Tally {
  count = 0;
  readonly first: number[] = [];

  add(rowNumber: number): void {
    if (this.count++ < LISTED) this.first.push(rowNumber);
  }

  get params(): { count: number; rows: string } {
    return { count: this.count, rows: firstFew(this.first, LISTED, this.count) };
  }
}
