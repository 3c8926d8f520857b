import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';

const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });

const vector = (...values) => Float64Array.from(values);
const datasetOf = (rows, y, featureCount = 2) => ({ x: vector(...rows.flat()), y: Uint8Array.from(y), featureCount });
const square = (half) => ({
  bounds: { left: -half, right: half, bottom: -half, top: half },
  axes: [0, 1],
  held: vector(0, 0),
});
const pointsOf = (line) => Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]);
const ends = (line) => [pointsOf(line)[0], pointsOf(line).at(-1)];
const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const sigmoid = (z) => 1 / (1 + Math.exp(-z));

async function boundary(weights, settings = {}, slice = square(2), threshold = 0.5) {
  const models = [{ weights: vector(...weights), settings }];
  return (await ask('boundaries', { models, slice, threshold, resolution: 64 }))[0];
}

describe('describe', () => {
  test('gives the terms, the ranges and the split', async () => {
    const data = datasetOf(
      [
        [1, 7],
        [2, 7],
        [6, 7],
        [-1, 7],
      ],
      [0, 0, 1, 1],
    );
    const result = await ask('describe', { data, settings: { degree: 2, testFraction: 0.5, classes: 3 } });
    expect(result.terms).toEqual([[], [0], [1], [0, 0], [0, 1], [1, 1]]);
    expect([...result.means]).toEqual([expect.closeTo(2, 14), 7]);
    expect([...result.minima, ...result.maxima]).toEqual([-1, 7, 6, 7]);
    expect([...result.classCounts]).toEqual([1, 1, 0]);
    expect([result.heldOut[0] + result.heldOut[1], result.heldOut[2] + result.heldOut[3]]).toEqual([1, 1]);
  });

  test('copes with no rows, as assess does', async () => {
    const problem = { data: datasetOf([], []), settings: {} };
    expect(await ask('describe', problem)).toMatchObject({
      means: vector(0, 0),
      classCounts: Int32Array.of(0, 0),
      heldOut: null,
    });
    expect(await ask('assess', { ...problem, weights: vector(1, 2, 3), threshold: 0.5 })).toMatchObject({
      loss: 0,
      accuracy: 0,
    });
  });
});

describe('assess and verdicts', () => {
  test('follow the threshold, with one class too', async () => {
    const problem = { data: datasetOf([[-1], [0], [1], [3]], [1, 1, 1, 1], 1), settings: {}, weights: vector(0, 1) };
    const loss = -[-1, 0, 1, 3].reduce((sum, z) => sum + Math.log(sigmoid(z)), 0);
    expect(await ask('assess', { ...problem, threshold: 0.5 })).toMatchObject({
      predicted: Uint8Array.of(0, 0, 1, 1),
      accuracy: 0.5,
      meanLoss: expect.closeTo(loss / 4, 13),
      summedLoss: expect.closeTo(loss, 13),
      testLoss: null,
      testAccuracy: null,
    });
    expect((await ask('assess', { ...problem, threshold: 0.9 })).accuracy).toBe(0.25);
  });

  test('agree with each other on the rows of a standardised split', async () => {
    const data = await ask('generate', { name: 'three-classes', size: 700, noise: 0.8, seed: 4 });
    const settings = { testFraction: 0.3, standardize: true };
    const model = { weights: vector(0.1, -1, 0, 0.2, 1, -1, 0, 0.5, 1), settings, threshold: 0.5 };
    const cases = Array.from(data.y, (y, row) => ({ x: data.x.slice(2 * row, 2 * row + 2), y }));
    const [{ heldOut }, result, verdicts] = await Promise.all([
      ask('describe', { data, settings }),
      ask('assess', { data, ...model }),
      ask('verdicts', { cases, ...model }),
    ]);
    const mean = (part, of) => {
      const values = verdicts.map(of).filter((_, row) => heldOut[row] === part);
      return values.reduce((sum, value) => sum + value) / values.length;
    };
    const right = ({ predicted }, row) => Number(predicted === data.y[row]);
    expect([...result.predicted]).toEqual(verdicts.map(({ predicted }) => predicted));
    expect([result.loss, result.testLoss]).toEqual(near([0, 1].map((part) => mean(part, ({ loss }) => loss))));
    expect([result.accuracy, result.testAccuracy]).toEqual(near([mean(0, right), mean(1, right)]));
  });

  test('a case without a label has no loss', async () => {
    const [verdict] = await ask('verdicts', {
      weights: vector(1, 2),
      settings: {},
      cases: [{ x: [0.5] }],
      threshold: 0.5,
    });
    expect(verdict).toMatchObject({ predicted: 1, loss: null });
    expect([...verdict.probabilities]).toEqual(near([sigmoid(-2), sigmoid(2)]));
  });
});

describe('field and curves', () => {
  test('agree with the whole model on any slice', async () => {
    const number = fc.integer({ min: -200, max: 200 }).map((value) => value / 101);
    const shapes = fc.constantFrom([1, 2, 4], [2, 3, 10], [3, 2, 20], [6, 4, 84]);
    const axes = fc.constantFrom([0, 1], [2, 0], [1, null]);
    const numbers = fc.array(number, { minLength: 340, maxLength: 340 });
    await fc.assert(
      fc.asyncProperty(shapes, axes, numbers, async ([degree, classes, terms], axes, numbers) => {
        const weights = vector(...numbers.slice(0, terms * (classes === 2 ? 1 : classes)));
        const model = { weights, settings: { degree, classes } };
        const slice = { bounds: { left: -1, right: 5, bottom: 0, top: 0.5 }, axes, held: vector(...numbers.slice(-3)) };
        const at = (x, y) => ({
          x: Object.assign([...slice.held], { [axes[0]]: x }, y === null || axes[1] === null ? {} : { [axes[1]]: y }),
        });
        const judge = (cases) => ask('verdicts', { ...model, cases, threshold: 0.5 });

        const field = await ask('field', { ...model, slice, columns: 3, rows: 2 });
        const cells = await judge([0.375, 0.125].flatMap((y) => [0, 2, 4].map((x) => at(x, y))));
        expect([...field.confidence]).toEqual(
          near(
            cells.map(({ probabilities }) => Math.max(...probabilities)),
            6,
          ),
        );
        expect([...field.confidence]).toEqual(
          near(
            cells.map(({ probabilities }, i) => probabilities[field.classes[i]]),
            6,
          ),
        );

        const curves = await ask('curves', { ...model, slice, count: 3 });
        const steps = await judge([-1, 2, 5].map((x) => at(x, null)));
        expect(steps.flatMap((_, i) => curves.map((curve) => curve[i]))).toEqual(
          near(
            steps.flatMap(({ probabilities }) => [...probabilities]),
            8,
          ),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('stay finite, as boundaries do, for any finite weights and bounds', async () => {
    const extreme = fc.constantFrom(0, 1, -3, 1e-300, 1e150, -1e150, 1.7e308, -1.7e308);
    const half = fc.constantFrom(1e-200, 1, 1e200, 1.7e308);
    const weights = fc.array(extreme, { minLength: 30, maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(weights, half, fc.boolean(), async (all, half, many) => {
        const weights = many ? all : all.slice(0, 10);
        const settings = { degree: 3 };
        const field = await ask('field', {
          weights: vector(...weights),
          settings,
          slice: square(half),
          columns: 300,
          rows: 2,
        });
        expect(field.confidence.every((value) => value >= 0.33 && value <= 1)).toBe(true);
        expect((await boundary(weights, settings, square(half))).every((line) => line.every(Number.isFinite))).toBe(
          true,
        );
      }),
      { seed: 2, numRuns: 100 },
    );
  });
});

describe('boundaries', () => {
  test('a straight one is its two exact ends, and moves with the threshold', async () => {
    expect((await boundary([-1, 1, 2])).map((line) => pointsOf(line).sort())).toEqual([
      [
        [-2, 1.5],
        [2, -0.5],
      ],
    ]);
    const [line] = await boundary([0, 2, 0, 0, 0, 0], { degree: 2 }, square(2), sigmoid(1));
    expect(pointsOf(line).map(([x]) => x)).toEqual(near([0.5, 0.5]));
  });

  test('there is none at zero weights, out of view, or at a threshold of 0 or 1', async () => {
    expect(await boundary([0, 0, 0])).toEqual([]);
    expect(await boundary(Array(18).fill(0), { degree: 2 })).toEqual([]);
    expect(await boundary([9, 1, 1])).toEqual([]);
    for (const threshold of [0, 1]) expect(await boundary([0, 1, 1], {}, square(2), threshold)).toEqual([]);
  });

  test('a circle is one closed line, and a hyperbola two open ones', async () => {
    const [circle, ...others] = await boundary([-1.1, 0, 0, 1, 0, 1], { degree: 2 });
    expect(others).toEqual([]);
    expect(ends(circle)[0]).toEqual(ends(circle)[1]);
    for (const point of pointsOf(circle)) expect(Math.hypot(...point)).toBeCloseTo(Math.sqrt(1.1), 2);
    const branches = await boundary([-1e-5, 0.01, -0.01, 0, 1, 0], { degree: 2 });
    expect(branches.map((line) => ends(line).map((end) => Math.max(...end.map(Math.abs))))).toEqual([
      [2, 2],
      [2, 2],
    ]);
  });

  test('with one feature, each root is an upright line', async () => {
    const slice = { ...square(2), axes: [0, null], held: vector(0) };
    const lines = await boundary([-1, 0, 1], { degree: 2 }, slice);
    expect(lines.map((line) => [line.length, line[0], line[2]]).sort()).toEqual([
      [4, -1, -1],
      [4, 1, 1],
    ]);
  });

  test.each([
    ['straight', 1, [0.3, 1, 0, 0, -1, 1, 0, -1, -1], 12],
    ['curved', 2, [0.3, 1, 0, 0.2, 0, 0, 0, -1, 1, 0, 0, 0.1, 0, -1, -1, 0, 0.1, 0], 2],
  ])('three %s borders meet in one point', async (_, degree, weights, digits) => {
    const lines = await boundary(weights, { degree });
    const inner = lines.flatMap(ends).filter((end) => end.every((value) => Math.abs(value) < 1.9));
    expect(lines).toHaveLength(3);
    expect(inner).toEqual(Array(3).fill(near(inner[0], digits)));
  });

  test('a class that scores just as another does adds no border', async () => {
    expect(await boundary([0.1, 1, 0.3, 0, -1, 0, 0, -1, 0])).toHaveLength(1);
  });
});
