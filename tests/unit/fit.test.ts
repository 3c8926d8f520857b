import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/engine.ts';
import independent from './expected/fit.json';

const engine = await loadEngine();
const { two, four } = independent.data;
const mapRows = (data, change) => ({ x: data.x.map(change), y: data.y });
const repeated = ({ x, y }, times) => ({ x: Array(times).fill(x).flat(), y: Array(times).fill(y).flat() });
const flat = (value) => (typeof value === 'number' ? [value] : Array.from(value).flat());

/** Each number on its own scale, so that a tiny one cannot hide behind a large one, and a zero must be exact. */
function expectClose(actual, expected, tolerance = 1e-9) {
  const got = flat(actual);
  expect(got).toHaveLength(flat(expected).length);
  for (const [i, wanted] of flat(expected).entries()) {
    expect(Math.abs(got[i] - wanted)).toBeLessThanOrEqual(tolerance * Math.abs(wanted));
  }
}

describe('against statsmodels and scikit-learn', () => {
  test.each(independent.cases)('$data × $repeats, $settings', ({ data, repeats, settings, expected }) => {
    const fit = engine.fit(repeated(independent.data[data], repeats), settings);
    expect(fit.separation).toBe('none');
    for (const [name, value] of Object.entries(expected)) {
      // A p-value of 1e-100 moves 500 times as much as its z does.
      expectClose(fit[name], value, name === 'pValues' ? 1e-5 : 1e-7);
    }
    if (!('aic' in expected)) expect(fit.standardErrors).toBeNull();
  });
});

describe('awkward columns', () => {
  const plain = engine.fit(two);

  test.each([1e-150, 1e-8, 1e12, 1e150])('a scale of %d changes only the units', (scale) => {
    const fit = engine.fit(mapRows(two, ([a, b, c]) => [a * scale, b / scale, c]));
    const inUnits = ([bias, a, b, c]) => [bias, a / scale, b * scale, c];
    expectClose(fit.weights, inUnits(plain.weights));
    expectClose(fit.standardErrors, inUnits(plain.standardErrors), 1e-7);
    expect(fit.oddsRatios.every((ratio) => ratio === null || Number.isFinite(ratio))).toBe(true);
  });

  test('a column far from zero keeps its slope', () => {
    const fit = engine.fit(mapRows(two, ([a, b, c]) => [1e12 + Math.round(100 * a), b, c]));
    expectClose(fit.loss, plain.loss);
    expectClose(fit.weights[1], plain.weights[1] / 100);
  });

  test('high powers far from zero fit as well as the same powers near it', () => {
    const near = mapRows(two, ([a]) => [a]);
    const far = mapRows(two, ([a]) => [a + 20]);
    expectClose(engine.fit(far, { degree: 5 }).loss, engine.fit(near, { degree: 5 }).loss, 1e-7);
  });

  test.each([false, true])('aliased columns get no statistics (standardize: %s)', (standardize) => {
    const fit = engine.fit(
      mapRows(two, ([a, b, c]) => [a, 7, b, a, 0.1 * a - 3 * b, c]),
      { standardize },
    );
    expect(fit.pValues.map((p) => p === null)).toEqual([false, false, true, false, true, true, false]);
    expect([fit.intervals[2], fit.oddsRatios[4], fit.weights[5]]).toEqual([null, null, 0]);
    expectClose(
      fit.standardErrors.filter((error) => error !== null),
      plain.standardErrors,
      1e-7,
    );
    expectClose(fit.aic, plain.aic);
  });

  test('L2 shares a weight between repeated columns', () => {
    const { weights } = engine.fit(
      mapRows(two, ([a, b]) => [1000 * a, b, 1000 * a]),
      { lambda: 1 },
    );
    expectClose(weights[1], weights[3], 1e-6);
  });

  test('an optimum that rests on cancelling a row of 1e20 is refused', () => {
    const data = { x: [...two.x, [1.3e20, 0.7e20, 0.1e20]], y: [...two.y, 0] };
    expect(() => engine.fit(data)).toThrow(/beyond double precision/);
  });

  test('one very far point on its own side changes nothing', () => {
    const fit = engine.fit({ x: [...two.x, [1e12, 0, 0]], y: [...two.y, 1] });
    expectClose(fit.weights, plain.weights, 1e-7);
  });
});

describe('large data', () => {
  test.each([
    [two, {}],
    [two, { degree: 3, lambda: 1 }],
    [two, { lambda: 3, penalty: 'l1' }],
    [four, {}],
    [
      { ...four, y: four.y.map((label) => label % 3) },
      { degree: 2, lambda: 3, penalty: 'l1' },
    ],
    [four, { degree: 3, lambda: 1 }],
  ])('copies of the rows have the same optimum (%#)', (data, settings) => {
    // The fewer copies are too few for a sample to have an optimum of its own.
    for (const copies of [20, 300]) {
      const fit = engine.fit(repeated(data, copies), { ...settings, lambda: copies * (settings.lambda ?? 0) });
      expectClose(fit.weights, engine.fit(data, settings).weights, 1e-7);
    }
  });
});

describe('wide data', () => {
  /** Overlapping classes in `features` columns, and then `rare` columns that each mark two rows. */
  function wide(seed, rows, features, rare = 0) {
    const values = fc.sample(fc.noBias(fc.integer({ min: -100, max: 100 })), { seed, numRuns: rows * (features + 1) });
    const drawn = Array.from({ length: rows }, (_, i) => values.slice(i * (features + 1), (i + 1) * (features + 1)));
    const marks = (i) => Array.from({ length: rare }, (_, j) => Number(i >> 1 === j));
    return {
      x: drawn.map(([, ...x], i) => [...x.map((value) => value / 50), ...marks(i)]),
      y: drawn.map(([noise, first], i) => Number(i < 2 * rare || 2 * noise + first > 0)),
    };
  }

  test.each([
    [700, {}],
    [4000, {}],
    [60, { lambda: 1 }],
    [4000, { lambda: 1 }],
  ])('%d rows of 110 features, %o, have a zero gradient', (rows, settings) => {
    const data = wide(1, rows, 110);
    const { gradient } = engine.evaluate(data, engine.fit(data, settings).weights, settings);
    expect(Math.max(...gradient.map(Math.abs))).toBeLessThan(1e-11);
  });

  test.each([0, 7])('a column that is always %d is aliased', (value) => {
    const data = wide(2, 400, 45);
    const fit = engine.fit(mapRows(data, (x) => [...x, value]));
    expect(fit.standardErrors[46]).toBeNull();
    expectClose(fit.standardErrors.slice(0, 46), engine.fit(data).standardErrors, 1e-6);
  });

  test('separated rows under L2 are solved until the loss runs out of exponent', () => {
    const scaled = (scale) => mapRows(wide(4, 6, 110), (x) => x.map((value) => value * scale));
    const { loss, weights } = engine.fit(scaled(1e150), { lambda: 1 });
    expectClose(loss, engine.evaluate(scaled(1e150), weights, { lambda: 1 }).loss);
    expect(loss).toBeLessThan(1e-290);
    expect(() => engine.fit(scaled(1e200), { lambda: 1 })).toThrow(/beyond double precision/);
  });

  test('rare categories of one class leave the loss of the other rows', () => {
    const data = wide(3, 2000, 42, 4);
    const fit = engine.fit(data);
    expect(fit.separation).toBe('quasi');
    expectClose(2000 * fit.loss, 1992 * engine.fit({ x: data.x.slice(8), y: data.y.slice(8) }).loss);
  });
});

test('the loss is that of the weights, under a sum and a split', () => {
  const settings = { reduction: 'sum', testFraction: 0.25, lambda: 2, standardize: true };
  const fit = engine.fit(four, settings);
  const { loss, gradient } = engine.evaluate(four, fit.weights, settings);
  expectClose(fit.loss, loss, 1e-12);
  expect(Math.max(...gradient.map(Math.abs))).toBeLessThan(1e-10);
});

test('wherever an optimum is reported, the gradient is zero', () => {
  const row = fc.tuple(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 }), fc.nat(2));
  const problem = fc.record({
    rows: fc.array(row, { minLength: 1, maxLength: 40, size: 'max' }),
    classes: fc.constantFrom(2, 3),
    scale: fc.constantFrom(1, 0.1, 1e-60, 1e6),
    lambda: fc.constantFrom(0, 0, 1e-3, 10),
    degree: fc.constantFrom(1, 2),
  });
  let optima = 0;
  const property = fc.property(problem, ({ rows, scale, ...settings }) => {
    const data = { x: rows.map(([x]) => x.map((v) => v * scale)), y: rows.map(([, y]) => y % settings.classes) };
    const fit = engine.fit(data, settings);
    expect([fit.loss, ...(fit.weights ?? fit.direction)].every(Number.isFinite)).toBe(true);
    if (fit.weights === null) return;
    optima++;
    const { loss, gradient } = engine.evaluate(data, fit.weights, settings);
    const terms = settings.degree === 1 ? [0, 1, 1, 1] : [0, 1, 1, 1, 2, 2, 2, 2, 2, 2];
    const slopes = gradient.map((slope, j) => Math.abs(slope) / scale ** terms[j % terms.length]);
    expect(Math.max(...slopes)).toBeLessThan(1e-9);
    expect(fit.loss).toBeCloseTo(loss, 11);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(optima).toBeGreaterThan(100);
});

test("a rare category's standard error is that of its two-by-two table", () => {
  const [common, rare] = [fc.integer({ min: 2000, max: 9000 }), fc.integer({ min: 1, max: 30 })];
  const property = fc.property(fc.tuple(common, common, rare, rare), (counts) => {
    const cells = counts.flatMap((count, cell) => Array(count).fill(cell));
    const data = { x: Float64Array.from(cells, (cell) => cell >> 1), y: cells.map((cell) => cell & 1) };
    expectClose(engine.fit(data).standardErrors[1], Math.sqrt(counts.reduce((sum, count) => sum + 1 / count, 0)), 2e-7);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
