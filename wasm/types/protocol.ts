import type { ErrorParams } from '../coded-error.ts';
import type { JobName, Priority } from './jobs.ts';
import type { Dataset } from './problem.ts';

/** What the client sends to its worker. */
export type Command =
  | { kind: 'load'; module: WebAssembly.Module }
  /** Announces a data set, whose `x` then follows in pieces. */
  | ({ kind: 'data'; revision: number; length: number } & Omit<Dataset, 'x'>)
  | { kind: 'piece'; revision: number; offset: number; values: Float64Array }
  | { kind: 'forget'; revision: number }
  /** `input` comes without its `data`, which `revision` names. */
  | { kind: 'start'; id: number; job: JobName; input: object; revision?: number; priority: Priority; reports: boolean }
  | { kind: 'cancel'; id: number }
  | { kind: 'close' };

export interface Failure {
  code: string;
  params: ErrorParams;
}

/** What the worker sends back. */
export type Reply =
  | { kind: 'progress'; id: number; fraction: number; snapshot: unknown }
  | { kind: 'done'; id: number; output: unknown }
  | { kind: 'refused'; id: number; failure: Failure }
  /** The engine cannot go on. `id` is the request that broke it, where one did. */
  | { kind: 'broken'; id?: number; failure: Failure };
