import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/engine.ts';
import expected from './expected/statistics.json';
import { near, tableWith } from './statistics-table.ts';

const engine = await loadEngine();
const table = tableWith(expected.y);
const grades = tableWith(expected.weighted[2].y);

describe('class weights', () => {
  test.each(expected.weighted)('under $settings give glmnet’s optimum', ({ y, settings, weights }) => {
    expect([...engine.fit(tableWith(y), settings).weights]).toEqual(near(weights, 5));
  });

  test.each([
    { data: table, classWeight: [1, 3] },
    { data: grades, classWeight: [2, 1, 4] },
    { data: tableWith(expected.limits.rare.y), classWeight: [3, 1] },
  ])('of $classWeight count as repeated rows', ({ data, classWeight }) => {
    const repeat = (values) => data.y.flatMap((y, row) => Array(classWeight[y]).fill(values[row]));
    const repeated = { x: repeat(data.x), y: repeat(data.y) };
    const same = (result: (rows, settings) => unknown) =>
      expect(result(data, { classWeight, reduction: 'sum' })).toEqual(near(result(repeated, { reduction: 'sum' }), 7));
    for (const size of [0, 0.01, 40]) {
      const weights = Array.from({ length: classWeight.length === 2 ? 6 : 18 }, (_, j) => size * Math.sin(j));
      same((rows, settings) => engine.evaluate(rows, weights, settings).loss);
    }
    for (const optimizer of ['batch', 'adam', 'newton'])
      same((rows, settings) => [...engine.train(rows, { ...settings, optimizer, alpha: 1e-6, iterations: 3 }).weights]);
    for (const more of [{}, { lambda: 1 }, { lambda: 1, penalty: 'l1' }, { lambda: 1e-3, degree: 2 }])
      same((rows, settings) => engine.fit(rows, { ...settings, ...more }).loss);
  });

  test.each([1e-9, 1e9])('of %d for all leave the optimum where it is', (weight) => {
    const { weights } = engine.fit(table, { classWeight: [weight, weight] });
    expect([...weights]).toEqual(near(engine.fit(table).weights, 8));
  });

  test('are balanced over the training rows, and leave the test loss alone', () => {
    const settings = { terms: [], classWeight: 'balanced', classes: 2, testFraction: 0.3 };
    expect(engine.fit(table, settings)).toMatchObject({ weights: { 0: expect.closeTo(0, 12) }, standardErrors: null });
    const { testLoss } = engine.train(table, { ...settings, classWeight: [2, 5], iterations: 0 });
    expect(testLoss[0]).toBeCloseTo(Math.LN2, 14);
  });

  test('play no part in the tests of terms, or in Firth’s estimate', () => {
    for (const call of [engine.termTests, engine.firth])
      expect(call(table, { classWeight: [1, 9] })).toEqual(call(table));
  });

  test.each([['even'], [[]], [[1, 0]], [[1, '2']], [[1, 2, 3]], [null]])('of %j are refused', (classWeight) => {
    expect(() => engine.train(table, { classWeight })).toThrow('classWeight');
  });
});

describe('steps in order', () => {
  const rates = { constant: () => 1, inverse: (t) => 1 / t, inverseSqrt: (t) => 1 / Math.sqrt(t) };
  const cases = Object.keys(rates).flatMap((schedule) =>
    [1, 7, 120].flatMap((batchSize) =>
      [undefined, [2, 0.5]].map((classWeight) => ({ schedule, batchSize, classWeight })),
    ),
  );

  test.each(cases)('are those written out by hand: %j', (options) => {
    const { schedule, batchSize, classWeight = [1, 1] } = options;
    const settings = { ...options, optimizer: 'stochastic', shuffle: false, alpha: 1e-3, iterations: 300 };
    let weights = Array(6).fill(0);
    for (let t = 1, first = 0; t <= settings.iterations; t++, first = first + batchSize < 120 ? first + batchSize : 0) {
      const batch = table.x.slice(first, first + batchSize);
      const before = weights;
      for (const [i, features] of batch.entries()) {
        const [x, y] = [[1, ...features], table.y[first + i]];
        const h = 1 / (1 + Math.exp(-x.reduce((z, value, j) => z + value * before[j], 0)));
        const length = (settings.alpha * rates[schedule](t) * classWeight[y]) / batch.length;
        weights = weights.map((weight, j) => weight - length * (h - y) * x[j]);
      }
    }
    const run = engine.train(table, settings);
    expect([...run.weights]).toEqual(near(weights, 8));
    expect(engine.weightsAt(table, settings.iterations, settings)).toEqual(run.weights);
  });
});
