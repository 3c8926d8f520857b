import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from '../../web/ui/text/typed-number.ts';

const read = (typed, expected) => {
  const value = parseNumber(typed, { decimal: '.', ...expected });
  return value.cause ?? value;
};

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
  ['(5)', -5],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['1 000', 1000],
  ['1,000,000', 1e6],
  ['1/2', 0.5],
  ['-3 / 4', -0.75],
  ['３／４', 0.75],
  ['½', 0.5],
  ['1½', 1.5],
  ['−1 1/4', -1.25],
  ['1,500', 'ambiguous'],
  ['', 'empty'],
  ['  ', 'empty'],
  ['$5', 'unit'],
  ['5%', 'unit'],
  ...['0x10', '1e999', '1,2,3', 'Infinity', '1/0', '1/', '/2', '1/2/2020', '10²'].map((text) => [text, 'invalid']),
])('reads %j as %j', (typed, value) => {
  expect(read(typed)).toBe(value);
});

test.each(['1,500', '1.500', '1 500', '１５００', '1.5e3'])('reads the whole number %j', (typed) => {
  expect(read(typed, { whole: true })).toBe(1500);
});

const salary = { column: 'Salary', range: [15_000, 150_000] };

test.each(['87,000', '87.000', '87 000', '87’000', '$87000', '$87,000.00', '87.000,00 €', '８７，０００'])(
  'reads the salary %j in any locale',
  (typed) => {
    for (const decimal of '.,') expect(read(typed, { ...salary, decimal })).toBe(87_000);
  },
);

test.each([
  ['87,125', [0, 150_000], '.', 87_125],
  ['87.125', [0, 150_000], '.', 87.125],
  ['87,125', [0, 150_000], ',', 'ambiguous'],
  ['87.125', [0, 150_000], ',', 'ambiguous'],
  ['3,125', [2, 4], '.', 'ambiguous'],
  ['3,125', [2, 4], ',', 3.125],
  ['3.125', [2, 4], ',', 3.125],
])('reads %j among %j, with the decimal mark %j, as %j', (typed, range, decimal, value) => {
  expect(read(typed, { range, decimal })).toBe(value);
});

test.each([
  ['87k', salary, 'unit'],
  ['87%', salary, 'unit'],
  ['4 kg', { column: 'body_mass_g' }, 'unit'],
  ['4000 g', { column: 'body_mass_g' }, 4000],
  ['45 years', { column: 'age (years)' }, 45],
  ['90 km/h', { column: 'speed (km/h)' }, 90],
  ['80 m²', { column: 'area (m²)' }, 80],
  ['$5', { column: 'price (€)' }, 'unit'],
  ['5 €', { column: 'price (€)' }, 5],
  ['45%', { column: 'humidity (%)', range: [0, 1] }, 45],
  ['0.7%', { range: [0, 1] }, 0.007],
])('reads %j in %j as %j', (typed, expected, value) => {
  expect(read(typed, expected)).toBe(value);
});

test('a cell reads back its own number, however its locale groups it', () => {
  const number = fc.tuple(fc.integer(), fc.nat(4)).map(([digits, places]) => digits / 10 ** places);
  const locales = { 'en-US': '.', 'de-CH': '.', 'en-IN': '.', 'de-DE': ',', 'fr-FR': ',' };
  fc.assert(
    fc.property(number, number, fc.constantFrom(...Object.keys(locales)), (value, other, locale) => {
      const expected = { range: [Math.min(value, other), Math.max(value, other)], decimal: locales[locale] };
      const doubts = expected.decimal === ',' ? ['ambiguous'] : [];
      for (const text of [String(value), value.toLocaleString(locale, { maximumFractionDigits: 4 })])
        expect([value, ...doubts]).toContain(read(text, expected));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
