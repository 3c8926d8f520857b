// The autosave's records in localStorage. Each piece of work has its own, so two tabs never write over each other.
import type { Client } from '../../../wasm/types/jobs.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { loadScenario, parseScenario } from '../scenario/schema.ts';
import { type Source, sources } from '../sources.ts';
import { deleteRows, getRows } from './row-store.ts';

export interface Stored {
  /** A scenario's JSON. */
  json: string;
  /** The key of its rows in the row store, if they are left out of the JSON. */
  rows?: string;
  /** The file that its rows came from, and the notes on reading it. */
  source?: Source;
}

export interface WorkRecord {
  time: number;
  /** What tells apart the link or file that the page was opened with. */
  origin: string;
  /** A built-in data set, or a link's, can be had again, and never pushes out points that the user placed or opened. */
  kind: 'replaceable' | 'own' | 'large';
  scenario: Stored;
  /** The teacher's starting state, if there was one. */
  start?: Stored;
}

const kept = { replaceable: 4, own: 8, large: 2 };

/** Each copy of the page keeps its own work. */
export const keyPrefix = (): string => `logit-lab ${location.pathname.replace(/index\.html$/, '')} `;

export const newKey = (): string => keyPrefix() + crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Storage can throw at any touch. */
export function tryStorage<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function readRecords(): [key: string, record: WorkRecord][] {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(keyPrefix()))
    .map((key): [string, WorkRecord] => [key, tryStorage(() => JSON.parse(localStorage[key]))])
    .filter(([, record]) => record?.scenario)
    .sort(([, a], [, b]) => b.time - a.time);
}

/** The keys of the rows that some record needs. */
export function storedRows(): Set<string | undefined> {
  return new Set(readRecords().flatMap(([, { scenario, start }]) => [scenario.rows, start?.rows]));
}

/** Also drops the oldest records of its kind, and the rows that only they needed. Throws if storage does. */
export function writeRecord(key: string, record: WorkRecord): void {
  const before = storedRows();
  localStorage.setItem(key, JSON.stringify(record));
  const others = readRecords().filter(([other, { kind }]) => other !== key && kind === record.kind);
  for (const [old] of others.slice(kept[record.kind] - 1)) localStorage.removeItem(old);
  const needed = storedRows();
  for (const rows of before) if (rows && !needed.has(rows)) deleteRows(rows).catch(() => {});
}

export async function loadStored(client: Client, { json, rows, source }: Stored): Promise<Scenario> {
  const form = JSON.parse(json);
  if (rows) Object.assign(form.data, await getRows(rows));
  const scenario = await loadScenario(client, parseScenario(form));
  if (source) sources.set(scenario.data.features, source);
  return scenario;
}
