import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compress } from 'lzma1';
import { expect, test } from 'vitest';
import packed from '../../build/wasm/logit.wasm?packed';
import { unpackLzma } from '../../wasm/lzma.ts';

test('the embedded WebAssembly unpacks to the built one', () => {
  expect(readFileSync('build/wasm/logit.wasm').equals(unpackLzma(packed))).toBe(true);
});

test('any mix of new and repeated bytes comes back from another encoder', () => {
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }), { minLength: 1, maxLength: 6 });
  const order = fc.array(fc.nat(), { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(pieces, order, (words, picks) => {
      const bytes = Buffer.concat(picks.map((pick) => words[pick % words.length].subarray(0, 1 + (pick % 397))));
      expect(bytes.equals(unpackLzma(Buffer.from(compress(bytes, 3)).toString('base64')))).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
