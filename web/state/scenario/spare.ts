// An edit copies the rows, and most of a large copy's time goes on touching new memory for the first time.
// So the memory for the next one is touched beforehand, a slice at a time.
import { createBreather } from '../../../wasm/breather.ts';

/** 1 MB. Less than this is copied within a few milliseconds however new the memory. */
const sliceLength = 2 ** 17;
/** 64 MB. More is not worth holding for an edit that may never come. */
const mostLength = 2 ** 23;
/** For the points that the edit may add. */
const headroom = 256;

let spare: Float64Array | undefined;
let touching: Promise<void> | undefined;

async function touch(array: Float64Array): Promise<void> {
  const breathe = createBreather();
  for (let from = 0; from < array.length; from += sliceLength) {
    await breathe();
    if (spare !== array) return;
    array.fill(0, from, from + sliceLength);
  }
  touching = undefined;
}

/** Readies memory for a copy of so many numbers, and lets go of any other. */
export function reserve(length: number): void {
  spare = length > sliceLength && length < mostLength ? new Float64Array(length + headroom) : undefined;
  touching = spare && touch(spare);
}

/** Zeros, as from `new Float64Array`. */
export function allocate(length: number): Float64Array {
  if (!spare || length > spare.length || length <= sliceLength) return new Float64Array(length);
  const taken = spare.subarray(0, length);
  reserve(0);
  return taken;
}

/** For edits that come in quick succession. With small data there is never a wait. */
export async function whenReserved(edit: () => void): Promise<void> {
  while (touching) await touching;
  edit();
}
