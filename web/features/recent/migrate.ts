// Records of version 1 become entries of Recent work, each under the key that it had.

import type { Client } from '../../../wasm/types/jobs.ts';
import type { Scenario } from '../../state/scenario/scenario.ts';
import { loadScenario, parseScenario } from '../../state/scenario/schema.ts';
import type { Source } from '../../state/sources.ts';
import { getParts } from '../../state/storage/parts.ts';
import { storedJson, storedKeys } from '../../state/storage/records.ts';
import type { Shelf } from '../../state/storage/shelf.ts';
import { Slot } from '../../state/storage/slot.ts';
import { summaryOf, type Work } from './work.ts';

interface Stored {
  json: string;
  /** The key of its rows in IndexedDB, if they are left out of the JSON. */
  rows?: string;
  source?: Source;
}

interface OldRecord {
  time: number;
  origin: string;
  scenario: Stored;
  start?: Stored;
}

async function load(client: Client, { json, rows, source }: Stored): Promise<Scenario> {
  const form = JSON.parse(json);
  if (rows) {
    const [{ x, y }] = (await getParts([rows])) as { x: Blob; y: Uint8Array }[];
    Object.assign(form.data, { x: new Float64Array(await x.arrayBuffer()), y });
  }
  if (source) form.data.table = 'original';
  return loadScenario(client, parseScenario(form));
}

async function workOf(client: Client, { origin, scenario, start }: OldRecord): Promise<Work> {
  const present = await load(client, scenario);
  const assignment = start && { start: await load(client, start), origin: origin || undefined };
  return { past: [], present, future: [], assignment, dataset: present.data.dataset, source: scenario.source };
}

/** An old record stays until the new one is written over it, so one that fails is tried again on the next visit. */
export async function migrate(client: Client, shelf: Shelf): Promise<void> {
  let found = false;
  for (const key of storedKeys()) {
    const old = storedJson(key) as OldRecord | undefined;
    if (!old?.scenario) continue;
    const slot = new Slot(key);
    const content = await workOf(client, old).catch(() => undefined);
    // Another tab may have been quicker.
    if (!content || slot.taken) continue;
    shelf.keep(slot, () => ({ time: old.time, summary: summaryOf(content), content }));
    found = true;
  }
  if (found) await shelf.save();
}
