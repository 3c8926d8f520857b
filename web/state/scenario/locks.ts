import { equal } from './equal.ts';
import { type Lockable, lockOn } from './parts.ts';
import type { Data, LabSettings, Scenario } from './scenario.ts';

const sameRows = (a: Data, b: Data) => a.x === b.x && a.y === b.y && a.classes === b.classes;

/**
 * Whether going from one scenario to the next would change something that is locked. A scenario's own locks hold within
 * its exercise, whose steps all share one list of them. The host's hold everywhere. A lesson's step
 * may leave some locked settings `free`.
 */
export function breaksLock(
  from: Scenario,
  to: Scenario,
  hostLocks: readonly Lockable[],
  free: readonly string[] = [],
): boolean {
  const locks = [...hostLocks, ...(from.view.lock === to.view.lock ? from.view.lock : [])];
  const names = Object.keys({ ...from.settings, ...to.settings }) as (keyof LabSettings)[];
  return (
    (locks.includes('points') && !sameRows(from.data, to.data)) ||
    names.some(
      (name) => !free.includes(name) && locks.includes(lockOn(name)) && !equal(from.settings[name], to.settings[name]),
    )
  );
}
