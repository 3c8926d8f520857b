import { computed, type ReadonlySignal } from '@preact/signals-core';

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value instanceof Object && value.constructor === Object);
}

/** Compares objects and lists by content, but typed arrays by identity: they are large, and never change. */
export function equal(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}

/** A computed value that keeps its identity, and so wakes no one, while its content stays the same. */
export function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value;
  return computed(() => {
    const next = compute();
    if (!equal(last, next)) last = next;
    return last;
  });
}
