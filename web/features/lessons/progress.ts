import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import { tryStorage } from '../../state/storage/records.ts';
import type { Course } from './course.ts';

const key = 'logit-lab-lessons';
const schema = v.record(v.string(), v.array(v.number()));

/** Keeps the steps that were done from one visit to the next, until aborted. Only the standalone page stores anything. */
export function keepProgress({ progress }: Course, signal: AbortSignal): void {
  const stored = () => tryStorage(() => v.parse(schema, JSON.parse(localStorage[key]))) ?? {};
  progress.value = { ...stored(), ...progress.peek() };
  const stop = effect(() => {
    // Another tab may have added to it meanwhile.
    const all = stored();
    for (const [name, done] of Object.entries(progress.value)) {
      if (name) all[name] = [...new Set([...(all[name] ?? []), ...done])];
    }
    if (Object.keys(all).length > 0) tryStorage(() => localStorage.setItem(key, JSON.stringify(all)));
  });
  signal.addEventListener('abort', stop);
}
