import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/engine.ts';
import expected from './expected/descent.json';

const engine = await loadEngine();
const { two, three } = expected.data;
const near = (values, digits = 11) => Array.from(values, (value) => expect.closeTo(value, digits));
const optimizers = ['batch', 'stochastic', 'momentum', 'adam', 'newton'];

describe('against independent values', () => {
  test.each(expected.runs)('NumPy: $data classes, $settings', ({ data, settings, weights, firstLoss, lastLoss }) => {
    const run = engine.train(expected.data[data], settings);
    expect([...run.weights]).toEqual(near(weights, 10));
    expect([run.loss[0], run.loss.at(-1)]).toEqual(near([firstLoss, lastLoss], 10));
    expect([...run.weights].map((weight) => weight === 0)).toEqual(weights.map((weight) => weight === 0));
  });

  test.each(expected.optima)('scikit-learn: $data classes, $settings', ({ data, settings, weights }) => {
    for (const optimizer of settings.penalty === 'l1' ? ['batch'] : ['batch', 'momentum', 'adam', 'newton']) {
      const run = engine.train(expected.data[data], { ...settings, optimizer, iterations: 1e5, tolerance: 1e-10 });
      expect(run.status).toBe('converged');
      // Adam does not keep the classes' biases centred, which changes no probability.
      const { x } = expected.data[data];
      expect([...engine.predict(run.weights, x)]).toEqual(near(engine.predict(weights, x), 7));
    }
  });
});

test('Newton and the exact fit agree on data large enough for the fit to sample its own sample', () => {
  let state = 1;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const y = Uint8Array.from({ length: 100_000 }, () => 2 * uniform());
  const x = new Float64Array(27 * y.length).map((_, i) => 3 * uniform() + 0.2 * y[Math.floor(i / 27)]);
  const { weights } = engine.train({ x, y }, { optimizer: 'newton', tolerance: 1e-12 });
  expect([...engine.fit({ x, y }).weights]).toEqual(near(weights, 9));
});

describe('train', () => {
  test('takes rows or one flat array, and leaves both as they were', () => {
    const flat = { x: Float64Array.from(two.x.flat()), y: Float64Array.from(two.y) };
    expect(engine.train(flat)).toEqual(engine.train(two));
    expect([...flat.x]).toEqual(two.x.flat());
  });

  test('sees a change to the same arrays', () => {
    const data = { x: Float64Array.of(1, -1), y: Uint8Array.of(1, 0) };
    const before = engine.train(data).weights[1];
    data.y.reverse();
    expect(engine.train(data).weights[1]).toBe(-before);
  });

  test('with no iterations gives the start and its loss', () => {
    const run = engine.train(two, { iterations: 0, initial: [1, 2, 3, 4] });
    expect([...run.weights]).toEqual([1, 2, 3, 4]);
    expect([...run.loss]).toEqual([engine.evaluate(two, [1, 2, 3, 4]).loss]);
    expect(run).toMatchObject({ iterations: 0, status: 'descending', testLoss: null });
  });

  test('stops at the first step within the tolerance, and only if one is given', () => {
    const steepest = (weights) => Math.max(...engine.evaluate(two, weights).gradient.map(Math.abs));
    const run = engine.train(two, { alpha: 1, tolerance: 1e-3 });
    expect(steepest(run.weights)).toBeLessThanOrEqual(1e-3);
    expect(steepest(engine.weightsAt(two, run.iterations - 1, { alpha: 1 }))).toBeGreaterThan(1e-3);
    expect(engine.train(two, { alpha: 1, iterations: 5000 })).toMatchObject({ status: 'converged', iterations: 5000 });
  });

  test('follows the seed for a random start and for the order of the rows', () => {
    for (const settings of [{ initial: 'random' }, { optimizer: 'stochastic' }]) {
      const weights = (seed) => engine.train(two, { ...settings, seed, iterations: 5 }).weights;
      expect(weights(2 ** 40)).toEqual(weights(2 ** 40));
      expect(weights(2 ** 40)).not.toEqual(weights(0));
    }
  });

  test('takes the loss of a long stochastic run less often, and says when', () => {
    const settings = { optimizer: 'stochastic', iterations: 200_001, alpha: 0.01 };
    const { loss, lossIterations } = engine.train(two, settings);
    expect(loss.length).toBeLessThan(100_000);
    expect(lossIterations.at(-1)).toBe(200_001);
    expect(loss[7]).toBe(engine.evaluate(two, engine.weightsAt(two, lossIterations[7], settings)).loss);
  });

  test('keeps the path of a long run short, with both ends', () => {
    const { path, weights } = engine.train(two, { iterations: 1_000_000, optimizer: 'stochastic' });
    expect(path.iterations.length).toBeLessThan(1200);
    expect([path.iterations[0], path.iterations[1], path.iterations.at(-1)]).toEqual([0, 1, 1_000_000]);
    expect(path.weights.slice(-4)).toEqual(weights);
  });

  test.each(optimizers)('%s: weightsAt and the path agree with a run that ends there', (optimizer) => {
    const settings = { optimizer, iterations: 700, standardize: true, testFraction: 0.2, lambda: 1 };
    const { path } = engine.train(three, settings);
    for (const iteration of [0, 1, 333, 700]) {
      const { weights } = engine.train(three, { ...settings, iterations: iteration });
      expect(engine.weightsAt(three, iteration, settings)).toEqual(weights);
      expect(path.weights.slice(12 * iteration, 12 * iteration + 12)).toEqual(weights);
    }
  });
});

describe('evaluate', () => {
  test('gives the slope with respect to the weights as given, standardised or not', () => {
    const weights = [0.3, -1, 0.5, 2];
    for (const settings of [{ lambda: 3 }, { lambda: 3, penalty: 'l1', standardize: true, reduction: 'sum' }]) {
      const moved = (j, by) => engine.evaluate(two, weights.with(j, weights[j] + by), settings).loss;
      const slopes = weights.map((_, j) => (moved(j, 1e-5) - moved(j, -1e-5)) / 2e-5);
      expect([...engine.evaluate(two, weights, settings).gradient]).toEqual(near(slopes, 7));
    }
  });
});

describe('predict', () => {
  test('gives P(y = 1), with the digits of a tiny one', () => {
    const [tiny, half, sure] = engine.predict([0, 1], [[-40], [0], [1000]]);
    expect(tiny / Math.exp(-40)).toBeCloseTo(1, 14);
    expect([half, sure]).toEqual([0.5, 1]);
  });

  test('expands the terms, and tells the classes from the weights', () => {
    expect(engine.predict([0, 0, 0, 0, 1, 0], [[2, 3]], { degree: 2 })[0]).toBeCloseTo(1 / (1 + Math.exp(-6)), 15);
    const weights = [0, 0, 0, Math.LN2, 0, Math.log(5)];
    expect([...engine.predict(weights, [[1], [0]])]).toEqual(near([1 / 8, 2 / 8, 5 / 8, 1 / 3, 1 / 3, 1 / 3], 15));
  });

  test('takes a long flat array', () => {
    const x = Float64Array.from({ length: 100_001 }, (_, i) => i / 1e4);
    const probabilities = engine.predict([0, 0, 0, 1, 0, 2], x, { classes: 3 });
    expect(probabilities.length).toBe(300_003);
    expect(probabilities.slice(-3)).toEqual(engine.predict([0, 0, 0, 1, 0, 2], [[10]]));
    expect(engine.predict([0, 1], [])).toEqual(new Float64Array());
  });
});
