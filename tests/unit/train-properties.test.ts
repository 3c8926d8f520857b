import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodedError, loadEngine } from '../../wasm/engine.ts';
import { madeTables } from './made-tables.ts';

const engine = await loadEngine();
const power = (least, most) => fc.integer({ min: least, max: most }).map((exponent) => 10 ** exponent);

const shapes = {
  scattered: (row) => row,
  identical: (_, first) => first,
  collinear: (row) => row.map((_, j) => row[0] * (j + 1)),
};

function awkwardData(scale) {
  const row = fc.tuple(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 3, maxLength: 3 }), fc.nat(11));
  const parts = [fc.array(row, { minLength: 1, maxLength: 12 }), fc.integer({ min: 1, max: 3 }), scale];
  return fc
    .tuple(...parts, fc.constantFrom(...Object.values(shapes)), fc.constantFrom(2, 3, 12))
    .map(([rows, features, size, shape, classes]) => ({
      x: rows.map(([values]) =>
        shape(values, rows[0][0])
          .slice(0, features)
          .map((value) => value * size),
      ),
      y: rows.map(([, label]) => label % classes),
    }));
}

const anySettings = fc.record({
  alpha: power(-12, 12),
  iterations: fc.nat(60),
  optimizer: fc.constantFrom('batch', 'stochastic', 'momentum', 'adam', 'newton'),
  batchSize: fc.constantFrom(1, 3),
  initial: fc.constantFrom('zeros', 'ones', 'random'),
  reduction: fc.constantFrom('mean', 'sum'),
  lambda: fc.constantFrom(0, 0, 1, 1e12),
  penalty: fc.constantFrom('l2', 'l2', 'l1'),
  degree: fc.constantFrom(1, 1, 2, 5),
  standardize: fc.boolean(),
  testFraction: fc.constantFrom(0, 0.5),
});

function trainUnlessRefused(data, settings) {
  try {
    return engine.train(data, settings);
  } catch (error) {
    expect(error).toBeInstanceOf(CodedError);
    expect(['termOverflow', 'scoreOverflow', 'l1NeedsProximalStep']).toContain(error.code);
    return null;
  }
}

test('every run is finite and whole, or refused by name', () => {
  const statuses = new Set();
  const property = fc.property(awkwardData(fc.constantFrom(1e-150, 1, 1e150)), anySettings, (data, settings) => {
    const run = trainUnlessRefused(data, settings);
    if (run === null) return;
    statuses.add(run.status);
    const numbers = [run.weights, run.loss, run.testLoss ?? [], run.path.weights];
    expect(numbers.every((values) => values.every(Number.isFinite))).toBe(true);
    expect(Math.min(...run.loss)).toBeGreaterThanOrEqual(0);
    expect(run.iterations === settings.iterations).toBe(run.status !== 'overflowed');
    expect([run.lossIterations.at(-1), run.path.iterations.at(-1)]).toEqual([run.iterations, run.iterations]);
    expect(engine.weightsAt(data, settings.iterations, settings)).toEqual(run.weights);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(statuses.size).toBe(4);
});

test('with a safe α, batch descent never raises the loss and is never called unstable', () => {
  const property = fc.property(awkwardData(power(-3, 3)), anySettings, (data, { initial, penalty, iterations }) => {
    // The trace of XᵀX bounds its largest eigenvalue.
    const curvature = (data.x.flat().reduce((sum, value) => sum + value ** 2, data.y.length) / 2 + 1) / data.y.length;
    const { loss, status } = engine.train(data, { alpha: 1.9 / curvature, lambda: 1, initial, penalty, iterations });
    expect(loss.every((value, t) => t === 0 || value <= loss[t - 1] * (1 + 1e-12))).toBe(true);
    expect(status).not.toBe('unstable');
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('Newton converges from any start, and never raises the loss beyond rounding', () => {
  const property = fc.property(awkwardData(power(-3, 3)), anySettings, fc.nat(1), (data, chosen, lambda) => {
    const { initial, standardize } = chosen;
    const { loss, status } = engine.train(data, { optimizer: 'newton', iterations: 100, initial, standardize, lambda });
    expect(loss.every((value, t) => t === 0 || value <= loss[t - 1] + 1e-10)).toBe(true);
    expect(status).toBe('converged');
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test('a run is converged just when it is at the optimum, whatever the units of a column', () => {
  const statuses = new Set();
  const units = fc.tuple(power(-9, 6), fc.constantFrom(0, 0, 1e3, 1e8));
  const property = fc.property(fc.nat(99), units, anySettings, (seed, [scale, offset], { optimizer, standardize }) => {
    const { x, y } = madeTables.plain(seed);
    const data = { x: x.map((value, i) => (i % 2 === 0 ? (value + offset) * scale : value)), y };
    const run = engine.train(data, { optimizer, standardize, alpha: 0.5, iterations: 300 });
    const summedGap = y.length * (run.loss.at(-1) - engine.fit(data, { standardize }).loss);
    // 0.001 standard errors is a summed gap of 5e-7.
    if (run.status === 'converged') expect(summedGap).toBeLessThan(1e-6);
    else expect(summedGap).toBeGreaterThan(2e-7);
    statuses.add(run.status);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
  expect(statuses).toContain('converged').and.toContain('descending');
});

test('a typed start comes back as it was typed, so a score of 0 on paper is a tie', () => {
  const tenth = fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.array(fc.tuple(tenth, tenth), { minLength: 3 }), fc.tuple(tenth, tenth, tenth), (x, initial) => {
      const data = { x, y: x.map((_, row) => row % 2) };
      const settings = { initial, standardize: true, iterations: 3 };
      const starts = [
        engine.train(data, { ...settings, iterations: 0 }).weights,
        engine.train(data, settings).path.weights.slice(0, 3),
        engine.weightsAt(data, 0, settings),
      ];
      for (const start of starts) expect([...start]).toEqual(initial);
    }),
    { seed: 11 },
  );
});
