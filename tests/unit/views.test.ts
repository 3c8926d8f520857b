import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';

const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });

const columns = [{ name: 'age' }, { name: 'ward', levels: ['a', 'b', 'c'], baseline: 'b' }, { name: 'dose' }];
const names = { columns };
const rows = Array.from({ length: 60 }, (_, i) => [1 + ((i * 7) % 11), +(i % 3 === 0), +(i % 3 === 2), 1 + (i % 4)]);
const y = Uint8Array.from(rows, (_, i) => Number(i % 5 < 2));
const data = { x: Float64Array.from(rows.flat()), y, featureCount: 4, columns };
const held = Float64Array.of(6, 0.25, 0.5, 2);

const vector = (...values) => Float64Array.from(values);
const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const near = (values, digits = 10) => Array.from(values, (value) => expect.closeTo(value, digits));
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const judge = (model, cases, threshold = 0.5) =>
  ask('verdicts', { ...model, names, cases: cases.map((x) => ({ x })), threshold });

const someTerms = fc.subarray(['age', 'ward', 'dose', ['age', 'ward'], { log: 'age' }, [{ sin: 0 }, { sqrt: 2 }]]);
/** Weights in tenths, so that many rows tie. */
const tenths = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 720, maxLength: 720 });
const someModel = fc
  .record({
    terms: someTerms,
    degree: fc.constantFrom(1, 1, 2),
    classes: fc.oneof(fc.constantFrom(2, 3), fc.integer({ min: 2, max: 20 })),
    standardize: fc.boolean(),
    testFraction: fc.constantFrom(0, 0.3),
  })
  .chain((settings) => fc.tuple(fc.constant(settings), tenths));

async function modelOf([settings, numbers]) {
  const terms = (await ask('describe', { data, settings })).terms.length;
  const length = terms * (settings.classes > 2 ? settings.classes : 1);
  return { settings, weights: Float64Array.from({ length }, (_, j) => numbers[j % numbers.length] / 10) };
}

describe('the score view', () => {
  test('puts every row on the side of its prediction, for any classes, terms and threshold', async () => {
    const someThreshold = fc.oneof(fc.constantFrom(0, 0.5, 0.5, 1), fc.double({ min: 0, max: 1, noNaN: true }));
    await fc.assert(
      fc.asyncProperty(someModel, someThreshold, fc.nat(), async (drawn, threshold, pick) => {
        const model = await modelOf(drawn);
        const { classes } = model.settings;
        const focus = pick % classes;
        const { across, up, cut, plane } = await ask('scoreView', { data, ...model, threshold, focus });
        const verdicts = await judge(model, rows, threshold);
        const predicted = verdicts.map((verdict) => verdict.predicted);
        expect([...(await ask('assess', { data, ...model, threshold })).predicted]).toEqual(predicted);
        expect([...across, ...up].every(Number.isFinite)).toBe(true);

        if (classes > 3) {
          // On the boundary the focus ties with another class, and wins only if it is the lower.
          const wins = (row) => across[row] > cut || (across[row] === cut && predicted[row] === focus);
          expect(predicted.map((k) => k === focus)).toEqual(rows.map((_, row) => wins(row)));
          return;
        }
        const side = (row) =>
          classes === 2 ? +(across[row] > cut) : [0, across[row], up[row]].indexOf(Math.max(0, across[row], up[row]));
        expect(rows.map((_, row) => side(row))).toEqual(predicted);
        const cases = rows.map((_, row) => ({ x: [across[row], up[row]] }));
        expect((await ask('verdicts', { ...plane, cases, threshold })).map((v) => v.predicted)).toEqual(predicted);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('goes up the widest direction that the score leaves, whatever the units', async () => {
    // The first feature is the score, and the other two share all that is left.
    const points = Array.from({ length: 40 }, (_, i) => [i % 2 ? 1 : -1, i >> 1, 1e6 + 1000 * (i >> 1)]);
    const plain = { x: vector(...points.flat()), y: y.slice(0, 40), featureCount: 3 };
    for (const standardize of [false, true]) {
      const { up } = await ask('scoreView', { data: plain, settings: { standardize }, weights: vector(0, 2, 0, 0) });
      expect([...up]).toEqual(near(points.map(([, t]) => (Math.SQRT2 * (t - 9.5)) / Math.sqrt(399 / 12))));
    }
    const { across, up } = await ask('scoreView', { data, settings: {}, weights: vector(1, 0.3, -1, 2, 0.5) });
    expect(dot(across, up)).toBeCloseTo(0, 9);
    const single = await ask('scoreView', { data, settings: { terms: ['age'] }, weights: vector(1, 0.3) });
    expect([...single.up]).toEqual(near(Array(60).fill(0)));
  });

  test('moves rows only sideways along a run, and smoothly as its reference moves', async () => {
    const [early, last] = [vector(0, 0, 0, 0, 0), vector(1, 0.3, -1, 2, 0.5)];
    const upAt = async (weights, reference) => (await ask('scoreView', { data, settings: {}, weights, reference })).up;
    const up = await upAt(last, undefined);
    expect(await upAt(early, last)).toEqual(up);
    const nudged = await upAt(early, vector(1, 0.301, -1, 2, 0.5));
    expect(nudged).not.toEqual(up);
    expect([...nudged]).toEqual(near(up, 1));
  });
});

describe('a slice', () => {
  const bounds = { left: 0, right: 6, bottom: 0, top: 4 };
  const slice = { bounds, axes: [0, 3], held };
  const at = (age, dose) => [age, held[1], held[2], dose];

  test('shows the model’s own prediction for any terms, and counts the rows that it misplaces', async () => {
    await fc.assert(
      fc.asyncProperty(someModel, async (drawn) => {
        const model = await modelOf(drawn);
        const field = await ask('field', { ...model, names, slice, columns: 3, rows: 2 });
        const cells = await judge(
          model,
          [3, 1].flatMap((dose) => [1, 3, 5].map((age) => at(age, dose))),
        );
        const tops = cells.map(({ probabilities }) => Math.max(...probabilities));
        expect([...field.confidence]).toEqual(near(tops, 6));

        const onSlice = await judge(
          model,
          rows.map((row) => at(row[0], row[3])),
          0.6,
        );
        const wrong = (await judge(model, rows, 0.6)).map((v, row) => Number(v.predicted !== onSlice[row].predicted));
        const result = await ask('misplaced', { data, ...model, slice, threshold: 0.6 });
        expect(result).toEqual({ count: dot(wrong, wrong), rows: Uint8Array.from(wrong) });
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test('is blank where a logarithm does not exist, and has its boundary where it does', async () => {
    const model = { weights: vector(-1, 1), settings: { terms: [{ log: 'age' }] }, names };
    const wide = { ...slice, bounds: { ...bounds, left: -6 } };
    const { confidence } = await ask('field', { ...model, slice: wide, columns: 2, rows: 1 });
    expect([...confidence]).toEqual(near([0.5, sigmoid(Math.log(3) - 1)], 6));
    const [lines] = await ask('boundaries', { models: [model], slice: wide, threshold: 0.5, resolution: 200 });
    expect(lines.map((line) => [line[0], line[2]])).toEqual([near([Math.E, Math.E], 3)]);
  });
});

describe('the probability view', () => {
  const problem = { data, settings: {}, weights: vector(-1, 0.1, 1, -2, 0.5), held };
  const probabilityOf = (row) => sigmoid(dot([1, ...row], problem.weights));
  const binOf = (keep, placeOf) => {
    const kept = rows.flatMap((row, i) => (keep(row) ? [[row, y[i]]] : []));
    const mean = (of) => expect.closeTo(kept.reduce((sum, pair) => sum + of(...pair), 0) / kept.length, 12);
    return { rows: kept.length, place: mean(placeOf), observed: mean((_, k) => k), predicted: mean(probabilityOf) };
  };

  test('has a curve for each level, and a bin for each of a few doses', async () => {
    const { places, responses } = await ask('probabilityView', { ...problem, against: 'dose', by: 'ward', steps: 4 });
    expect([...places]).toEqual(near([1, 2, 3, 4]));
    const levels = { a: [1, 0], b: [0, 0], c: [0, 1] };
    expect(responses.map((response) => ({ ...response, curve: [...response.curve] }))).toEqual(
      Object.entries(levels).map(([level, [a, c]]) => ({
        level,
        curve: near([1, 2, 3, 4].map((dose) => probabilityOf([6, a, c, dose]))),
        bins: [1, 2, 3, 4].map((dose) =>
          binOf(
            (row) => row[1] === a && row[2] === c && row[3] === dose,
            () => dose,
          ),
        ),
      })),
    );
  });

  test('cuts many values into bins of equal width', async () => {
    const [{ bins }] = (await ask('probabilityView', { ...problem, against: 'age', bins: 2 })).responses;
    const age = (row) => row[0];
    expect(bins).toEqual([binOf((row) => age(row) < 6, age), binOf((row) => age(row) >= 6, age)]);
  });

  test('against the score is the sigmoid, and against a category has a place for each level', async () => {
    const byScore = await ask('probabilityView', { ...problem, positive: 0 });
    expect([...byScore.responses[0].curve]).toEqual(near(byScore.places.map(sigmoid)));
    expect(sigmoid(-byScore.places[0])).toBeCloseTo(Math.max(...rows.map(probabilityOf)), 12);
    const { places, responses } = await ask('probabilityView', { ...problem, against: 'ward' });
    expect([[...places], responses[0].bins.map((bin) => bin.place)]).toEqual(Array(2).fill([0, 1, 2]));
    expect(responses[0].curve[2]).toBeCloseTo(probabilityOf([6, 0, 1, 2]), 12);
  });

  test('is empty without rows, and refuses levels of a number', async () => {
    expect((await ask('probabilityView', { ...problem, rows: 'test' })).places).toHaveLength(0);
    await expect(ask('probabilityView', { ...problem, by: 'dose' })).rejects.toMatchObject({ code: 'notACategory' });
  });
});
