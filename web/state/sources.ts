import type { Coded } from '../messages/coded.ts';
import type { Data } from './scenario/scenario.ts';

/** The file that some rows came from, and what reading it involved. */
export interface Source {
  name: string;
  notes: Coded[];
  /** Whether the features were standardised unasked. */
  standardized: boolean;
}

/** By a data set's list of features, which stays the same through edits and undo. */
export const sources = new WeakMap<Data['features'], Source>();
