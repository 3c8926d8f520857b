import { rowIdsOf } from './points.ts';
import type { Data } from './scenario.ts';

/**
 * Carries the test rows of some data over to an edit of it, where a fresh draw would deal them all anew.
 * An added row is held out whenever that brings its class nearer to the `share`.
 */
export function withTestRowsKept(edited: Data, before: Data, heldOut: Uint8Array, share: number): Data {
  const [ids, idsBefore] = [rowIdsOf(edited), rowIdsOf(before)];
  const test = new Uint8Array(ids.length);
  const lacking = new Float64Array(edited.classes.length);
  // Edits never reorder rows, so the ids ascend.
  for (let row = 0, old = 0; row < ids.length; row += 1) {
    while (idsBefore[old] < ids[row]) old += 1;
    const label = edited.y[row];
    lacking[label] += share;
    test[row] = idsBefore[old] === ids[row] ? heldOut[old] : Number(share > 0 && lacking[label] > 0.5);
    lacking[label] -= test[row];
  }
  return { ...edited, test };
}
