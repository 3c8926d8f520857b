// The bulk of stored work, in IndexedDB. A part never changes, and belongs to one record.
import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';
import { createBreather } from '../../../wasm/breather.ts';

const store = createStore('logit-lab', 'rows');

/** A large typed array is stored as a Blob. As it is, 40 MB hold up Chromium for 100 ms to put and 142 ms to get. */
interface Boxed {
  bytes: Blob;
  /** An empty array of its type. */
  empty: Uint8Array;
}

/** Each piece of the Blob takes 2 ms, and reading all 40 back takes 33 ms. */
const pieceBytes = 2 ** 20;

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);

async function box(value: unknown): Promise<unknown> {
  if (!ArrayBuffer.isView(value) || value.byteLength <= pieceBytes) return value;
  const breathe = createBreather();
  const pieces: Blob[] = [];
  for (let from = 0; from < value.byteLength; from += pieceBytes) {
    pieces.push(new Blob([bytesOf(value).subarray(from, from + pieceBytes)]));
    await breathe();
  }
  return { bytes: new Blob(pieces), empty: (value as Uint8Array).slice(0, 0) } satisfies Boxed;
}

async function unbox(stored: unknown): Promise<unknown> {
  const { bytes, empty }: Partial<Boxed> = Object(stored);
  return bytes && empty ? Reflect.construct(empty.constructor, [await bytes.arrayBuffer()]) : stored;
}

export async function putParts(parts: [key: string, value: unknown][]): Promise<void> {
  const boxed: typeof parts = [];
  for (const [key, value] of parts) boxed.push([key, await box(value)]);
  await setMany(boxed, store);
}

export async function getParts(wanted: string[]): Promise<unknown[]> {
  return wanted.length > 0 ? Promise.all((await getMany(wanted, store)).map(unbox)) : [];
}

export const partKeys = async (): Promise<string[]> => keys<string>(store);

/** A part that cannot be deleted now is swept up on a later visit. */
export async function deleteParts(unwanted: string[]): Promise<void> {
  try {
    if (unwanted.length > 0) await delMany(unwanted, store);
  } catch {}
}
