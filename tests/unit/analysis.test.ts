import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { loadEngine } from '../../wasm/engine.ts';
import expected from './expected/metrics.json';

const engine = await loadEngine();
const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });
const blobs = (size) => ask('generate', { name: 'blobs', size, noise: 0.5, seed: 1 });
const near = (values, digits = 12) => values.map((value) => (value === null ? null : expect.closeTo(value, digits)));

describe('metrics', () => {
  test.each(expected.cases)('agree with scikit-learn: $name', ({ data, weights, options, ...want }) => {
    const got = engine.metrics(data, weights, { classes: want.matrix.length }, options);
    expect(got.matrix).toEqual(want.matrix);
    expect(got.accuracy).toBeCloseTo(want.accuracy, 14);
    for (const [name, values] of Object.entries(want.rates)) {
      expect(
        got.rates.map((rates) => rates[name]),
        name,
      ).toEqual(near(values));
    }
    for (const [name, values] of Object.entries(want.ranking)) {
      expect(Array.isArray(values) ? [...got.ranking[name]] : [got.ranking[name]], name).toEqual(near([values].flat()));
    }
  });

  const { data, weights } = expected.cases[0];

  test('the threshold is a point on the ROC curve', () => {
    const { rates, ranking } = engine.metrics(data, weights, {}, { threshold: 0.7 });
    const points = Array.from(ranking.recalls, (recall, index) => [ranking.falsePositiveRates[index], recall]);
    expect(points).toContainEqual([rates[1].falsePositiveRate, rates[1].recall]);
  });

  test('the training and test rows add up to the data', () => {
    const [training, held] = ['training', 'test'].map((rows) =>
      engine.metrics(data, weights, { testFraction: 0.25, standardize: true }, { rows }).matrix.flat(),
    );
    expect(held.reduce((sum, count) => sum + count)).toBe(10);
    expect(training.map((count, cell) => count + held[cell])).toEqual(expected.cases[0].matrix.flat());
  });

  test('what does not exist is null', () => {
    const nothing = { precision: null, recall: null, f1: null, falsePositiveRate: null, specificity: null };
    expect(engine.metrics(data, weights, {}, { rows: 'test' })).toMatchObject({
      accuracy: null,
      rates: [nothing, nothing],
      ranking: null,
    });
    expect(engine.metrics({ x: [[1], [2]], y: [1, 1] }, [0, 1])).toMatchObject({ accuracy: 1, ranking: null });
  });

  test('at zero weights every row ties', () => {
    expect(engine.metrics(data, [0, 0, 0]).ranking).toMatchObject({ auc: 0.5, recalls: Float64Array.of(1) });
  });

  test('a long curve is thinned', async () => {
    const { ranking } = engine.metrics(await blobs(50_000), [-3, 3.4, -1.4]);
    expect(ranking.recalls.length).toBeGreaterThan(1000);
    expect(ranking.recalls.length).toBeLessThanOrEqual(2002);
  });

  test.each([{ threshold: 2 }, { threshold: '0.5' }, { rows: 'all' }, { positive: 2 }, { positive: 2 ** 32 }])(
    'refuses %o',
    (options) => {
      expect(() => engine.metrics(data, weights, {}, options)).toThrow(Object.keys(options)[0]);
    },
  );
});

describe('the α map', () => {
  const { data } = expected.cases[0];

  test('agrees with NumPy', () => {
    const { alphas, iterations, losses } = expected.alphaMap;
    const { points, rows } = engine.alphaMap(data, alphas, { iterations });
    expect(points.map(({ loss }) => loss)).toEqual(near(losses, 8));
    expect(points.map(({ status }) => status)).toEqual(['descending', 'descending', 'unstable']);
    expect(rows).toBe(40);
  });

  test('marks an overflow, and refuses a bad α', () => {
    expect(engine.alphaMap(data, [100], { lambda: 100 }).points).toEqual([
      { alpha: 100, loss: null, status: 'overflowed' },
    ]);
    for (const alpha of [0, Number.NaN, undefined]) expect(() => engine.alphaMap(data, [1, alpha])).toThrow('alpha');
  });

  test.each([
    { alpha: 0.01 },
    { alpha: 1e-7, reduction: 'sum', lambda: 5000 },
    { alpha: 0.001, reduction: 'sum', optimizer: 'adam' },
  ])('on a sample, tells what the whole would do with %o', async (changes) => {
    const large = await blobs(100_000);
    const settings = { iterations: 100, ...changes };
    const { points, rows } = engine.alphaMap(large, Array(40).fill(settings.alpha), settings);
    expect(rows).toBeLessThan(50_000);
    expect(points[0].loss / engine.train(large, settings).loss.at(-10)).toBeCloseTo(1, 1.5);
  });
});

test('a landscape stays finite where the loss overflows', async () => {
  const bounds = { left: -1e300, right: 1e300, bottom: -1e300, top: 1e300 };
  const slice = { bounds, axes: [1, 2], held: new Float64Array(3) };
  const { levels } = await ask('landscape', { data: await blobs(20), settings: { lambda: 1 }, slice, resolution: 8 });
  expect(levels[0].loss).toBeCloseTo(Math.LN2, 12);
  expect(
    levels.flatMap(({ loss, lines }) => [loss, ...lines.flatMap((line) => [...line])]).every(Number.isFinite),
  ).toBe(true);
});
