import { afterAll, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { loadEngine } from '../../wasm/engine.ts';
import expected from './expected/statistics.json';
import { made } from './made-tables.ts';
import { near, tableWith } from './statistics-table.ts';

const engine = await loadEngine();
const client = connect();
afterAll(() => client.close());
const { folds, lambdas } = expected;
const table = tableWith(expected.y);
const grades = tableWith(expected.crossValidations[2].y);

test.each(expected.crossValidations)('under $settings it is glmnet’s', ({ y, settings, ...figures }) => {
  expect(engine.crossValidate(tableWith(y), settings, { folds, lambdas })).toMatchObject(near(figures));
});

test.each([
  [table, { degree: 2, standardize: true }],
  [table, { degree: 2 }],
  [table, { terms: ['age', 'dose'], degree: 4, standardize: true, penalty: 'l1' }],
  [grades, { penalty: 'l1', standardize: true }],
  [grades, { testFraction: 0.3 }],
])('each weight along the path is a fit’s: %#', (data, settings) => {
  const along = [1e4, 0.01, 1, 1, 1e-3, 30, 3, 0.3];
  const { weights } = engine.crossValidate(data, settings, { folds: 2, lambdas: along });
  const fitted = along.map((lambda) => engine.fit(data, { ...settings, lambda }).weights);
  expect(weights.map((run) => [...run])).toEqual(near(fitted));
});

test('leaving one out judges each training row by a fit of the others', () => {
  const rows = 40;
  const test = expected.y.map((_, row) => Number(row >= rows));
  const settings = { terms: ['age', 'dose'], standardize: true };
  const lossOf = (lambda: number, row: number) => {
    const { weights } = engine.fit({ ...table, test: test.with(row, 1) }, { ...settings, lambda });
    const [h] = engine.predict(weights, { ...table, x: [table.x[row]] }, settings);
    return -Math.log(table.y[row] ? h : 1 - h);
  };
  const means = [0, 2].map((lambda) =>
    test.slice(0, rows).reduce((sum, _, row) => sum + lossOf(lambda, row) / rows, 0),
  );
  const found = engine.crossValidate({ ...table, test }, settings, { folds: rows, lambdas: [0, 2] });
  expect(found).toMatchObject({ loss: near(means, 9), folds: rows });
});

test('folds are dealt within each class, by the seed', () => {
  // With only a bias, folds that have the same shares of the classes all have the same loss.
  const even = { x: table.x, y: table.x.map((_, row) => Number(row < 30)) };
  expect(engine.crossValidate(even, { terms: [] }).standardError[0]).toBeCloseTo(0, 12);
  const [first, again, other] = [1, 1, 2].map((splitSeed) => engine.crossValidate(table, { splitSeed, lambda: 1 }));
  expect(first).toMatchObject({ ...again, lambdas: [1], folds: 10 });
  expect(other.loss).not.toEqual(first.loss);
});

test('it names the best λ, and the largest within a standard error', () => {
  const along = Array.from({ length: 20 }, (_, i) => 2 ** (i - 8));
  const { loss, standardError, best, simplest } = engine.crossValidate(
    table,
    { standardize: true },
    { lambdas: along },
  );
  const least = loss.indexOf(Math.min(...loss));
  expect(best).toBe(along[least]);
  expect(simplest).toBe(along.findLast((_, i) => loss[i] <= loss[least] + standardError[least]));
  expect(simplest).toBeGreaterThan(best);
});

test('a λ at which a fold has no optimum has no figures', () => {
  const x = [1, 2, 3, 4, 5, 6].map((value) => [value]);
  const found = engine.crossValidate({ x, y: [0, 0, 1, 0, 1, 1] }, {}, { lambdas: [0, 1] });
  expect(found).toMatchObject({ loss: [null, expect.any(Number)], accuracy: [null, expect.any(Number)], best: 1 });
  expect(engine.crossValidate({ x, y: [0, 0, 0, 0, 0, 1] }, { lambda: 1 })).toMatchObject({ loss: [null], best: null });
});

test.each([
  [{ folds: 1 }, 'settingOutOfRange'],
  [{ folds: 121 }, 'settingOutOfRange'],
  [{ folds: [0, 1] }, 'badFolds'],
  [{ folds: folds.with(3, 0.5) }, 'badFolds'],
  [{ folds: folds.map(() => 7) }, 'oneFold'],
  [{ lambdas: [] }, 'badLambdas'],
  [{ lambdas: [1, -1] }, 'settingNegative'],
  [{ lambdas: [undefined] }, 'settingNotNumber'],
])('bad options are refused: %#', (options, code) => {
  expect(() => engine.crossValidate(table, {}, options)).toThrow(expect.objectContaining({ code }));
});

test('the page’s job gives the same bits', async () => {
  const data = made(
    3000,
    1,
    (normal) => Array.from({ length: 12 }, normal),
    ([a, b]) => a - b,
  );
  const found = await client.request('crossValidate', { data, settings: {}, lambdas }, { priority: 'background' });
  expect(found).toEqual(engine.crossValidate(data, {}, { lambdas }));
});
