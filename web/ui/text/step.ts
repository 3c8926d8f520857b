import type { Frame } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { count } from './numbers.ts';

/** Where in its run a frame stands. */
export function stepOf({ iteration, outcome }: Frame): { step: number; last: number } {
  return { step: iteration, last: outcome.run?.iterations ?? 0 };
}

/** Such as "At step 5 of 100", for figures that follow the playhead. */
export function stepName(lab: Lab, { step, last }: ReturnType<typeof stepOf>): string {
  return lab.words.controls.atStep({ step: count(step), last: count(last) });
}
