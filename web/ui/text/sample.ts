import type { Lab } from '../../state/lab.ts';
import { count } from './numbers.ts';

/** Says so if a result was worked out from only some of the training rows. */
export function sampleNote(lab: Lab, { rows, all }: { rows: number; all: number }): string {
  return rows < all ? lab.words.controls.sampled({ rows: count(rows), all: count(all) }) : '';
}
