import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { loadEngine } from '../../wasm/engine.ts';
import expected from './expected/statistics.json';
import { made, seeded } from './made-tables.ts';
import { datasetWith, near, tableWith } from './statistics-table.ts';

const engine = await loadEngine();
const client = connect();
afterAll(() => client.close());
const table = tableWith(expected.y);
const threeClasses = tableWith(expected.discriminants[1].y);
const onLine = (xs: number[], y: number[]) => ({ x: xs.map((x) => [x]), y });
const refusedAs = (code: string) => expect.objectContaining({ code });

describe('Firth’s estimate', () => {
  test.each(expected.firth)('is brglm2’s, however the rows are separated: %#', (want) => {
    // brglm2's null deviance is that of a model that it has also reduced the bias of.
    const { y, band, weights, nullDeviance: _, ...statistics } = want;
    for (const settings of [{}, { standardize: true, lambda: 5 }]) {
      const firth = engine.firth(tableWith(y), settings);
      expect({ ...firth, weights: [...firth.weights] }).toMatchObject(near({ weights, ...statistics }, 5));
    }
    expect(engine.band(tableWith(y), expected.cases, {}, { estimate: 'firth' })).toEqual(near(band, 5));
  });

  test('adds a half to each cell of a two-by-two table, in any units', () => {
    const random = seeded(3);
    for (let trial = 0; trial < 100; trial++) {
      const [a, b, c, d] = [1, 0, 0, 1].map((least) => least + Math.floor(random() ** 3 * 40));
      const cells = [a, b, c, d].flatMap((count, cell) => Array(count).fill(cell));
      const unit = 10 ** Math.round(40 * random() - 20);
      const { weights } = engine.firth({
        x: cells.map((cell) => [unit * (cell >> 1)]),
        y: cells.map((cell) => cell % 2),
      });
      expect(weights[0]).toBeCloseTo(Math.log((b + 0.5) / (a + 0.5)), 7);
      expect(weights[0] + unit * weights[1]).toBeCloseTo(Math.log((d + 0.5) / (c + 0.5)), 7);
    }
  });

  test('is found for few points at a high degree, and for one class', () => {
    for (let seed = 0; seed < 100; seed++) {
      const data = made(
        1 + (seed % 40),
        seed,
        (normal) => [5 + normal(), normal()],
        ([a, b]) => seed * (a - 5 + b),
      );
      expect(engine.firth(data, { degree: 1 + (seed % 4) }).weights.every(Number.isFinite)).toBe(true);
    }
    expect(engine.firth(onLine([1, 1, 1], [1, 1, 1]))).toMatchObject({
      weights: { 0: near(Math.log(7)), 1: 0 },
      standardErrors: [expect.any(Number), null],
    });
  });

  test('needs two classes', () => {
    expect(() => engine.firth(threeClasses)).toThrow(refusedAs('needsTwoClasses'));
  });
});

describe('a band', () => {
  test('is R’s, for rows or a flat array', () => {
    expect(engine.band(table, expected.cases)).toEqual(near(expected.band));
    expect(engine.band(table, Float64Array.from(expected.cases.flat()), { standardize: true })).toEqual(
      near(expected.band),
    );
    expect(engine.band(table, expected.cases, { terms: [0, 1, 0, 2, 3] })).toEqual(near(expected.band));
    expect(engine.band(table, [])).toEqual([]);
  });

  test('covers the true probability about 95% of the time, and so does the midpoint’s interval', () => {
    const places = [-1.5, 0, 2];
    const score = ([x]) => 1.2 * x - 0.3;
    const trials = 2000;
    const covered = [0, 0, 0, 0];
    for (let seed = 0; seed < trials; seed++) {
      const data = made(200, seed, (normal) => [normal()], score);
      const intervals = [...engine.band(data, Float64Array.from(places)), engine.midpoint(data).interval];
      const truths = [...places.map((x) => 1 / (1 + Math.exp(-score([x])))), 0.25];
      for (const [i, [low, high]] of intervals.entries()) covered[i] += Number(low < truths[i] && truths[i] < high);
    }
    // Three standard errors of the simulation.
    for (const count of covered) expect(Math.abs(count / trials - 0.95)).toBeLessThan(0.015);
  });

  test('is null where there are no standard errors', () => {
    expect(engine.band(table, expected.cases, { lambda: 1 })).toBeNull();
    expect(engine.band(threeClasses, expected.cases)).toBeNull();
    expect(engine.band(onLine([1, 2], [0, 1]), [[1]])).toBeNull();
  });

  test('refuses cases that do not fit the data', () => {
    for (const x of [[[1, 2]], new Float64Array(7)])
      expect(() => engine.band(table, x)).toThrow(refusedAs('caseWidth'));
    expect(() => engine.band(table, [[1, Number.NaN, 0, 0, 0]])).toThrow(refusedAs('badFeature'));
  });
});

describe('the midpoint', () => {
  test('is that of MASS’s dose.p, in the feature’s own units', () => {
    expect(engine.midpoint(table, { terms: ['dose'] })).toEqual(near(expected.midpoints.plain));
    expect(engine.midpoint(table, { terms: [{ log: 'dose' }] })).toEqual(near(expected.midpoints.log));
    const terms = [{ sqrt: 0 }];
    const doses = { x: expected.x.map((row) => [row[1]]), y: expected.y };
    const { value } = engine.midpoint(doses, { terms });
    expect(engine.predict(engine.fit(doses, { terms }).weights, [[value]], { terms })[0]).toBeCloseTo(0.5, 12);
  });

  test('is null unless one term rises or falls with one feature', () => {
    for (const terms of [undefined, [], [{ sin: 'dose' }], [['dose', 'dose']]])
      expect(engine.midpoint(table, { terms })).toBeNull();
    expect(engine.midpoint(onLine([1, 1, 1], [0, 1, 1]))).toBeNull();
    expect(engine.midpoint(onLine([1, 2], [0, 1]))).toBeNull();
    expect(engine.midpoint(onLine([1, 2], [0, 1]), {}, { estimate: 'firth' }).value).toBeCloseTo(1.5, 8);
  });
});

describe('calibration', () => {
  test.each([
    { ...expected.calibration.smooth, terms: undefined },
    { ...expected.calibration.tied, terms: ['ward', 'rare'] },
  ])('is R’s with the terms $terms', ({ weights, terms, specificity, ...figures }) => {
    const metrics = engine.metrics(table, weights, { terms });
    expect(metrics).toMatchObject(near(figures, 9));
    expect(metrics.rates[1].specificity).toEqual(near(specificity, 12));
  });

  test('counts each class along P, with a tie at a threshold on the side of its prediction', () => {
    const { histograms, baselineAccuracy } = engine.metrics(onLine([-50, 0, 0, 0.1, 50], [0, 0, 1, 1, 1]), [0, 1]);
    const bins = (...filled: number[]) => Array.from({ length: 20 }, (_, bin) => Number(filled.includes(bin)));
    expect(histograms).toEqual({ negative: bins(0, 9), positive: bins(9, 10, 19) });
    expect(baselineAccuracy).toBe(0.6);
  });

  test('scores one class against the rest', () => {
    const metrics = engine.metrics(
      onLine([1, 2, 3, 4], [0, 1, 2, 2]),
      Array(8).fill(0),
      { classes: 4 },
      { positive: 2 },
    );
    expect(metrics).toMatchObject(near({ brier: (0.25 ** 2 + 0.75 ** 2) / 2, balancedAccuracy: 1 / 3 }, 12));
  });

  test('gives null for what does not exist', () => {
    const nothing = { brier: null, balancedAccuracy: null, baselineAccuracy: null, hosmerLemeshow: null, groups: [] };
    expect(engine.metrics(table, Array(6).fill(0), {}, { rows: 'test' })).toMatchObject(nothing);
    expect(engine.metrics(table, Array(6).fill(0))).toMatchObject({ brier: 0.25, hosmerLemeshow: null });
    expect(engine.metrics(onLine([-900, 0, 1, 2], [1, 0, 1, 0]), [0, 1]).hosmerLemeshow).toBeNull();
  });
});

describe('discriminant analysis', () => {
  test.each(expected.discriminants)('is that of MASS’s lda: %#', ({ y, means, probabilities }) => {
    const found = engine.lda(tableWith(y));
    expect(found.means).toEqual(near(means, 11));
    const wanted = probabilities.flatMap((row) => (row.length === 2 ? row[1] : row));
    expect([...engine.predict(found.weights, expected.x.slice(0, 10))]).toEqual(near(wanted, 10));
  });

  test('pools the covariance over m rows, and leaves out an aliased term', () => {
    const { weights, covariance } = engine.lda({ x: [0, 2, 3, 7].map((x) => [x, 2 * x]), y: [0, 0, 1, 1] });
    expect(covariance).toEqual(
      near(
        [
          [2.5, 5],
          [5, 10],
        ],
        12,
      ),
    );
    expect([...weights]).toEqual(near([-4.8, 1.6, 0], 12));
  });

  test('has no weights for an empty class, or for classes with no spread', () => {
    expect(engine.lda(onLine([1, 2], [1, 1]))).toMatchObject({ weights: null, means: [null, [1.5]] });
    expect(engine.lda(onLine([0.1, 0.1, 0.1, 0.7], [0, 0, 0, 1])).weights).toBeNull();
    expect(
      engine.lda({
        x: [
          [0, 0],
          [1, 2],
          [3, 1],
        ],
        y: [0, 0, 1],
      }).weights,
    ).toBeNull();
  });
});

test('the page’s jobs give what the calls do', async () => {
  const ask = (job, extra = {}) =>
    client.request(job, { data: datasetWith(expected.y), settings: {}, ...extra }, { priority: 'frame' });
  const { weights } = engine.fit(table);
  const settings = { terms: ['dose'] };
  expect(await ask('firth')).toEqual(engine.firth(table));
  expect(await ask('lda')).toEqual(engine.lda(table));
  expect(await ask('midpoint', { settings })).toEqual(engine.midpoint(table, settings));
  expect([...(await ask('band', { x: Float64Array.from(expected.cases.flat()) }))]).toEqual(
    engine.band(table, expected.cases).flat(),
  );
  expect(engine.metrics(table, weights)).toMatchObject(
    await ask('calibration', { weights, rows: 'training', positive: 1 }),
  );
});
