import type { Coded } from '../messages/coded.ts';

/** The file that some rows came from, and what reading it involved. */
export interface Source {
  name: string;
  notes: Coded[];
  /** Whether the features were standardised unasked. */
  standardized: boolean;
}

/** By the identity of a data set. */
export const sources = new WeakMap<object, Source>();
