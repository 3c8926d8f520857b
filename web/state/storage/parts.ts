// The bulk of stored work, in IndexedDB. A part never changes, and belongs to one record.
import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';

const store = createStore('logit-lab', 'rows');

export const putParts = async (parts: [key: string, value: unknown][]): Promise<void> => setMany(parts, store);

export const getParts = async (wanted: string[]): Promise<unknown[]> =>
  wanted.length > 0 ? getMany(wanted, store) : [];

export const partKeys = async (): Promise<string[]> => keys<string>(store);

/** A part that cannot be deleted now is swept up on a later visit. */
export async function deleteParts(unwanted: string[]): Promise<void> {
  try {
    if (unwanted.length > 0) await delMany(unwanted, store);
  } catch {}
}
