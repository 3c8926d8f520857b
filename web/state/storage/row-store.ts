// Rows that are too many for localStorage, in IndexedDB.
import { createBreather } from '../../../wasm/breather.ts';
import type { Dataset } from '../../../wasm/types/problem.ts';

type Rows = Pick<Dataset, 'x' | 'y'>;

/** 1 MB, of which the main thread makes a Blob in a few milliseconds. */
const pieceLength = 2 ** 17;

function transact<Result>(act: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('logit-lab');
    opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('rows', 'readwrite');
      const request = act(transaction.objectStore('rows'));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export async function putRows(key: string, { x, y }: Rows): Promise<void> {
  const breathe = createBreather();
  const pieces: Blob[] = [];
  for (let from = 0; from < x.length; from += pieceLength) {
    pieces.push(new Blob([x.subarray(from, from + pieceLength) as Float64Array<ArrayBuffer>]));
    await breathe();
  }
  await transact((store) => store.put({ x: new Blob(pieces), y }, key));
}

export async function getRows(key: string): Promise<Rows> {
  const { x, y } = await transact<{ x: Blob; y: Uint8Array }>((store) => store.get(key));
  return { x: new Float64Array(await x.arrayBuffer()), y };
}

export async function deleteRows(key: string): Promise<void> {
  await transact((store) => store.delete(key));
}
