// Any plain value as text, with its long arrays and strings set apart. No field is listed, and what was one object stays one.
import { parse, stringify } from 'devalue';
import { applyDelta, createDelta } from 'fossil-delta';
import { bytesOf } from './parts.ts';
import { newKey } from './records.ts';

/** Long arrays and strings, each with its key in the store of parts. */
export type Parts = Map<unknown, string>;

/** Shorter ones stay in the text. */
const longLength = 1000;
/** More than this cannot fit in localStorage, and is not worth the time to try. */
const mostInlineBytes = 4e6;

const isLong = (value: unknown) =>
  (typeof value === 'string' || Array.isArray(value) || ArrayBuffer.isView(value)) &&
  (value as unknown[]).length > longLength;

/** Gives the text, and all the parts that it needs. Those that are `stored` keep their keys. */
export function pack(content: unknown, stored: Parts): { text: string; parts: Parts } {
  const parts: Parts = new Map();
  const text = stringify(content, {
    Part: (value) => isLong(value) && parts.set(value, stored.get(value) ?? newKey()).get(value),
  });
  return { text, parts };
}

/** The stored array that this one is likeliest to be an edit of. */
function nearest(array: ArrayBufferView, stored: Parts): ArrayBufferView | undefined {
  const gap = (other: ArrayBufferView) => Math.abs(other.byteLength - array.byteLength);
  const alike = [...stored.keys()].filter((other) => Object(other).constructor === array.constructor);
  return (alike as ArrayBufferView[]).reverse().sort((a, b) => gap(a) - gap(b))[0];
}

/** A text that needs no new part, since a closing page cannot wait for one. An edited array goes in as a difference. */
export function packAtOnce(content: unknown, stored: Parts): string {
  return stringify(content, {
    Part: (value) => stored.get(value),
    Edit: (value) => {
      if (!ArrayBuffer.isView(value) || !isLong(value)) return undefined;
      const base = nearest(value, stored);
      const delta = base && createDelta(bytesOf(base), bytesOf(value));
      if ((delta ?? value).byteLength > mostInlineBytes) throw new RangeError('Too large for localStorage');
      return delta && [base, delta];
    },
  });
}

export function unpack(text: string, parts: Map<string, unknown>): unknown {
  return parse(text, {
    Part: (key: string) => parts.get(key),
    Edit: ([base, delta]: [ArrayBufferView, Uint8Array]) =>
      Reflect.construct(base.constructor, [applyDelta(bytesOf(base), delta).buffer]),
  });
}
