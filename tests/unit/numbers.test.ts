import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scale, tickLabel } from '../../web/ui/canvas/scale.ts';
import { scoreText, termName } from '../../web/ui/text/names.ts';
import { brief, count, decimals, parseNumber, percent, significant } from '../../web/ui/text/numbers.ts';

const seeded = { seed: 1, numRuns: 500 };
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });

test.each([
  ['0.3', 0.3],
  ['0,3', 0.3],
  ['0,001', 0.001],
  ['1.234', 1.234],
  [' .5 ', 0.5],
  ['０．３', 0.3],
  ['０。３', 0.3],
  ['０，３', 0.3],
  ['1E-4', 1e-4],
  ['−2.5', -2.5],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['1 000', 1000],
  ['1,000,000', 1e6],
  ['1,500', 'ambiguous'],
  ['', 'invalid'],
  ['0x10', 'invalid'],
  ['1e999', 'invalid'],
  ['1,2,3', 'invalid'],
  ['Infinity', 'invalid'],
])('reads %j as %j', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(['1,500', '1.500', '1 500', '１５００', '1.5e3'])('reads the whole number %j', (typed) => {
  expect(parseNumber(typed, true)).toBe(1500);
});

test('reads back any number that it is shown', () => {
  fc.assert(
    fc.property(finite, (value) => parseNumber(String(value)) === value),
    seeded,
  );
});

test('groups thousands as Intl does', () => {
  fc.assert(
    fc.property(fc.integer(), (value) => count(value) === value.toLocaleString('en')),
    seeded,
  );
});

test('never writes NaN or Infinity', () => {
  fc.assert(
    fc.property(
      fc.double(),
      (value) => !/NaN|Infinity/.test([significant(value), decimals(value), brief(value)].join()),
    ),
    seeded,
  );
});

test('keeps the digits of a tiny loss, and the last error of a large set', () => {
  expect([decimals(0.20349), decimals(4.248e-18), decimals(0), significant(-1234.5)]).toEqual([
    '0.2035',
    '4.25e−18',
    '0.0000',
    '−1235',
  ]);
  expect([percent(0.9999), percent(1), percent(0.0001), percent(null)]).toEqual(['>99%', '100%', '<1%', '—']);
});

test('writes terms and scores', () => {
  expect(termName(['a', 'b'], [0, 0, 1])).toBe('a²·b');
  const text = scoreText(['a', 'b'], [[], [0], [1]], Float64Array.of(-0.42, 1.314, -2), 6);
  expect(text.replaceAll('\u00a0', ' ')).toBe('−0.420 + 1.31·a − 2.00·b');
});

test('a placed point lands within a pixel of the pointer, at any scale', () => {
  const power = fc.integer({ min: -150, max: 150 });
  fc.assert(
    fc.property(
      power,
      fc.integer({ min: -1e6, max: 1e6 }),
      fc.integer({ min: 0, max: 600 }),
      (exponent, offset, pixel) => {
        const scale = new Scale({ min: offset * 10 ** exponent, max: (offset + 7) * 10 ** exponent }, 0, 600);
        expect(Math.abs(scale.pixel(scale.roundValue(pixel)) - pixel)).toBeLessThan(1.01);
        const labels = scale.ticks(80).map(tickLabel);
        expect(new Set(labels).size).toBe(labels.length);
      },
    ),
    seeded,
  );
});

test('any range at all has a few finite ticks, or none', () => {
  const ranges = fc.oneof(
    fc.tuple(fc.double(), fc.double()),
    fc.tuple(fc.constant(0), fc.double({ min: 0, max: 1e-300 })),
    finite.map((value) => [value, value * (1 + 4e-16)]),
  );
  fc.assert(
    fc.property(ranges, fc.boolean(), ([min, max], log) => {
      const ticks = new Scale({ min, max, log }, 0, 600).ticks(42);
      expect(ticks.length).toBeLessThan(100);
      expect(ticks.every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
