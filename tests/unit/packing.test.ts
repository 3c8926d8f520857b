import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pack, packAtOnce, unpack } from '../../web/state/storage/packing.ts';

vi.stubGlobal('location', { pathname: '/' });

const byKey = (parts) => new Map([...parts].map(([value, key]) => [key, structuredClone(value)]));
const x = Float64Array.from({ length: 6000 }, (_, cell) => Math.sin(cell));

test('fields that no one has listed come back, and what was shared stays shared', () => {
  const original = { x, features: ['a'], test: new Uint8Array(2000), rows: [...x.keys()], levels: new Map([[1, -0]]) };
  const content = { ...original, x: x.subarray(2), gap: Number.NaN, ids: 'id'.repeat(5000), original };
  const { text, parts } = pack(content, new Map());
  const back = unpack(text, byKey(parts));
  expect(back).toEqual(content);
  expect(back.features).toBe(back.original.features);
  expect(text.length).toBeLessThan(1000);
});

test('any few edits of stored rows are written at once as a short difference, to the last bit', () => {
  const { parts } = pack({ x, y: new Uint8Array(15_000) }, new Map());
  const edit = fc.tuple(fc.nat(x.length - 100), fc.nat(4), fc.array(fc.double(), { maxLength: 4 }));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const cells = [...x];
      for (const [at, removed, added] of edits) cells.splice(at, removed, ...added);
      const content = { x: Float64Array.from(cells) };
      const text = packAtOnce(content, parts);
      expect(text.length).toBeLessThan(1000);
      expect(Buffer.from(unpack(text, byKey(parts)).x.buffer).equals(Buffer.from(content.x.buffer))).toBe(true);
    }),
    { seed: 1, numRuns: 25 },
  );
});
