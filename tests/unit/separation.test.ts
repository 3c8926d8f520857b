import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/engine.ts';
import judged from './expected/separation.json';

const engine = await loadEngine();
const onLine = (xs, y) => ({ x: xs.map((x) => [x]), y });
const inPlane = (...rows) => ({ x: rows.map(([a, b]) => [a, b]), y: rows.map((row) => row[2]) });

/** (d_y − dₖ)ᵀx for every row and rival class. */
function margins(direction, { x, y }) {
  const width = x[0].length + 1;
  return x.flatMap((row, i) => {
    const score = (k) => row.reduce((z, value, j) => z + value * direction[k * width + j + 1], direction[k * width]);
    const scores = Array.from({ length: direction.length / width }, (_, k) => score(k));
    if (scores.length === 1) scores.unshift(0);
    return scores.filter((_, k) => k !== y[i]).map((rival) => scores[y[i]] - rival);
  });
}

function expectSeparated(data, separation, infimum, settings = {}) {
  const fit = engine.fit(data, settings);
  expect(fit).toMatchObject({ separation, weights: null, standardErrors: null, aic: null });
  expect(fit.loss).toBeCloseTo(infimum, 12);
  const sorted = Float64Array.from(margins(fit.direction, data)).sort();
  expect(sorted.at(-1)).toBeGreaterThan(0);
  expect(sorted[0]).toBeGreaterThan(separation === 'complete' ? 0 : -1e-9 * sorted.at(-1));
}

test.each(['none', 'quasi', 'complete'])(
  'agrees with a linear programme on random data that it calls %s',
  (verdict) => {
    const cases = judged.filter(({ separation }) => separation === verdict);
    expect(cases.length).toBeGreaterThan(25);
    for (const { x, rows, classes, degree, loss } of cases) {
      const fit = engine.fit(
        { x: Float64Array.from(x), y: Array.from({ length: rows }, (_, i) => i % classes) },
        { degree },
      );
      expect(fit, `${x}`).toMatchObject({ separation: verdict, loss: expect.closeTo(loss, 9) });
    }
  },
);

test('a gap is complete separation, however thin', () => {
  for (const gap of [1, 1e-5, 1e-11]) expectSeparated(onLine([-1, 0, gap, 1], [0, 0, 1, 1]), 'complete', 0);
});

test('an overlap is none, however thin', () => {
  for (const overlap of [0.5, 1e-5, 1e-11]) {
    expect(engine.fit(onLine([-1, overlap, 0, 1], [0, 0, 1, 1])).separation).toBe('none');
  }
});

test('a single row, a single class and more terms than rows are all complete', () => {
  expectSeparated(inPlane([2, -1, 1]), 'complete', 0);
  expectSeparated(inPlane([1, 2, 0], [3, 4, 0]), 'complete', 0);
  expectSeparated(
    { x: [0, 1, 2].map((i) => [1, 2, 3, 4, 5].map((j) => Math.sin(i * j * j))), y: [0, 1, 0] },
    'complete',
    0,
  );
});

test('identical rows of both classes are not separated', () => {
  const fit = engine.fit(inPlane([1, 1, 0], [1, 1, 1], [1, 1, 1]));
  expect([...fit.weights]).toEqual([expect.closeTo(Math.LN2, 12), 0, 0]);
});

test('rows that share a point on the boundary cost what their mix costs', () => {
  const mix = -Math.log(1 / 3) - 2 * Math.log(2 / 3);
  expectSeparated(onLine([0, 1, 1, 1, 2], [0, 0, 1, 1, 1]), 'quasi', mix / 5);
});

test.each([0, 1e6])('decimals that lie on one line are ties, %d from zero', (offset) => {
  const rows = [
    [0.1, 0.9, 0],
    [0.3, 0.7, 1],
    [0.5, 0.5, 1],
    [0.7, 0.3, 0],
    [0, 0, 0],
    [1, 1, 1],
  ];
  const fit = engine.fit(inPlane(...rows.map(([a, b, y]) => [a + offset, b + offset, y])));
  expect(fit).toMatchObject({ separation: 'quasi', loss: expect.closeTo((4 * Math.LN2) / 6, 9) });
});

test('softmax is separated completely by sectors, and partly by one class that stands apart', () => {
  expectSeparated(onLine([0, 1, 2, 3, 4, 5], [0, 0, 1, 1, 2, 2]), 'complete', 0);
  const overlapping = onLine([3, 4, 5, 6], [0, 1, 0, 1]);
  const withThird = onLine([3, 4, 5, 6, 0], [0, 1, 0, 1, 2]);
  expectSeparated(withThird, 'quasi', (engine.fit(overlapping).loss * 4) / 5);
});

test('a penalty gives a finite optimum, unless a class has no rows', () => {
  const data = onLine([0, 1, 2, 3], [0, 0, 1, 1]);
  expect(engine.fit(data, { lambda: 1 })).toMatchObject({ separation: 'none', direction: null });
  expectSeparated(onLine([0, 1], [1, 1]), 'complete', 0, { lambda: 1 });
  // Softmax splits the slope between two classes, which halves L2 and leaves L1 as it is.
  expectSeparated(data, 'quasi', engine.fit(data, { lambda: 0.5 }).loss, { lambda: 1, classes: 3 });
  const l1 = { lambda: 0.2, penalty: 'l1' };
  expectSeparated(data, 'quasi', engine.fit(data, l1).loss, { ...l1, classes: 3 });
});

test('among 50 terms, one flagged row or one hidden sum still decides', () => {
  const x = Array.from({ length: 1500 }, (_, i) =>
    Array.from({ length: 50 }, (_, j) => Math.sin((i + 1) ** 2 * (j + 1.5))),
  );
  const y = x.map((row, i) => Number(row[0] + row[1] > 2 * Math.cos(i * i)));
  const overlapping = engine.fit({ x, y });
  expect(overlapping.separation).toBe('none');
  expectSeparated({ x, y: x.map((row) => Number(row[0] > row[7])) }, 'complete', 0);
  for (const hide of [() => 0, (row) => row[3] + row[4]]) {
    const flagged = { x: [...x.map((row) => [...row, hide(row)]), [...x[0], hide(x[0]) + 1]], y: [...y, 1] };
    expectSeparated(flagged, 'quasi', (overlapping.loss * 1500) / 1501);
  }
});

test('one row in 50,000 decides', () => {
  const x = Array.from({ length: 50_000 }, (_, i) => [Math.sin(i), Math.cos(1.7 * i)]);
  const y = x.map(([a, b]) => Number(a + 2 * b > 0.3));
  expectSeparated({ x, y }, 'complete', 0);
  expect(engine.fit({ x: [...x, [0.5, 0.5]], y: [...y, 0] }).separation).toBe('none');

  const noisy = { x: x.map(([a]) => [a]), y };
  const flagged = { x: [...noisy.x.map(([a]) => [a, 0]), [0, 1]], y: [...y, 1] };
  expectSeparated(flagged, 'quasi', (engine.fit(noisy).loss * 50_000) / 50_001);
});
