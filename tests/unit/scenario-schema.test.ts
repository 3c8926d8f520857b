import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodedError } from '../../wasm/coded-error.ts';
import { loadEngine } from '../../wasm/engine.ts';
import { limits } from '../../wasm/types/limits.ts';
import { catalogues } from '../../web/messages/index.ts';
import { readParameter } from '../../web/state/documents/parameters.ts';
import { describeError } from '../../web/state/errors.ts';
import { breaksLock } from '../../web/state/scenario/locks.ts';
import { clearPoints } from '../../web/state/scenario/points.ts';
import { publicForm } from '../../web/state/scenario/public-form.ts';
import { withData, withSettings } from '../../web/state/scenario/scenario.ts';
import { parseScenario } from '../../web/state/scenario/schema.ts';

const engine = await loadEngine();
const data = {
  x: [
    [1, 2],
    [3, 1],
  ],
  y: [0, 1],
};
const given = (fields) => ({ version: 1, data, ...fields });

function codeOf(act) {
  try {
    act();
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(CodedError);
    return error.code;
  }
}

test.each([
  [null, 'scenario must be Object'],
  [{ data }, 'version is missing'],
  [{ version: 2, anything: [] }, 'format version 2'],
  [given({ setings: {} }), 'does not know setings'],
  [given({ settings: { rate: 1 } }), 'does not know settings.rate'],
  [given({ settings: { degree: 2.5 } }), 'settings.degree must be integer, not 2.5'],
  [given({ settings: { initial: [0, 'a', 0] } }), 'settings.initial.1'],
  [given({ view: { hide: ['plot', 'sun'] } }), 'view.hide.1'],
  [given({ settings: { initial: [1] } }), 'this model has 3 weights'],
  [given({ data: { ...data, features: ['a'] } }), 'data.features.length must be 2, not 1'],
  [given({ data: { x: [[1, 2], [3]], y: [0, 1] } }), 'Row 2 has 1 features'],
  [
    given({
      data: {
        x: [
          [1, 2],
          [3, null],
        ],
        y: [0, 1],
      },
    }),
    'Row 2, column 2',
  ],
  [given({ data: { ...data, y: [0, 2], classes: ['a', 'b'] } }), 'label of row 2'],
  [given({ data: 'mars' }), '"moons"'],
  [given({ data: { dataset: 'moons', noise: 2 } }), 'data.noise'],
])('%j is refused by its cause, in every language', (value, cause) => {
  expect(() => parseScenario(value)).toThrow(cause);
  try {
    parseScenario(value);
  } catch (error) {
    for (const language of ['zh-Hans', 'zh-Hant'])
      expect(describeError(catalogues[language], error)).toMatch(/\p{Script=Han}/u);
  }
});

test('the schema refuses just what the engine does', () => {
  const problems = fc.record({
    width: fc.constantFrom(1, 2, 5, 43, 44, 999, 1000),
    largest: fc.constantFrom(1, 1e29, 1e31, 1e149, 1e151, 1e301, Number.NaN),
    label: fc.constantFrom(1, 2, 19, 20, 0.5, -1),
    settings: fc.record(
      {
        degree: fc.integer({ min: 0, max: 11 }),
        classes: fc.constantFrom(2, 3, 21),
        initial: fc.constantFrom('ones', [0, 0], [0, 0, 0]),
        optimizer: fc.constantFrom('batch', 'stochastic', 'momentum', 'adam', 'newton'),
        penalty: fc.constant('l1'),
        lambda: fc.constantFrom(0, 1, -1),
        testFraction: fc.constantFrom(0, 1),
      },
      { requiredKeys: [] },
    ),
  });
  const agree = ({ width, largest, label, settings }) => {
    const data = { x: [Array(width).fill(0), Array(width).fill(0).with(0, largest)], y: [0, label] };
    const quick = { ...settings, iterations: 0 };
    const refused = codeOf(() => parseScenario(given({ data, settings: quick }))) !== null;
    expect(refused).toBe(codeOf(() => engine.train(data, quick)) !== null);
  };
  const sparse = problems.chain((problem) =>
    fc
      .subarray(Object.entries(problem.settings), { maxLength: Math.min(3, Object.keys(problem.settings).length) })
      .map((some) => ({ ...problem, settings: Object.fromEntries(some) })),
  );
  fc.assert(fc.property(sparse, agree), { seed: 5, numRuns: 1500 });
});

test('the limits on rows and cells hold just under and just over', () => {
  const sized = (rows, width, degree) => () =>
    parseScenario(
      given({ data: { x: new Float64Array(rows * width), y: new Uint8Array(rows) }, settings: { degree } }),
    );
  expect(codeOf(sized(limits.rows, 1, 1))).toBe(null);
  expect(codeOf(sized(limits.rows + 1, 1, 1))).toBe('tooManyRows');
  // Two features of degree 9 make 55 terms.
  expect(codeOf(sized(909_090, 2, 9))).toBe(null);
  expect(codeOf(sized(909_091, 2, 9))).toBe('tooManyCells');
});

test('the rows of the public form are the caller’s own, to change, replace or copy', () => {
  const scenario = parseScenario(given());
  const [form, { x }] = [publicForm(scenario), publicForm(scenario).data];
  form.data.x[0][0] = 99;
  expect(structuredClone(form).data.x).toEqual(x.with(0, x[0].with(0, 99)));
  form.data.x = [[5]];
  expect(JSON.parse(JSON.stringify(form)).data.x).toEqual([[5]]);
  expect(publicForm(scenario).data.x).toEqual(x);
});

test('any value in any field gives a scenario that reads back the same, or a coded error', () => {
  const whole = publicForm(parseScenario(given()));
  const places = Object.entries(whole).flatMap(([key, value]) => [
    [key],
    ...Object.keys(value).map((inner) => [key, inner]),
  ]);
  const values = fc.oneof(
    fc.anything({ withTypedArray: true, withBigInt: true, withNullPrototype: true, maxDepth: 2 }),
    fc.nat(12),
    fc.constant({ length: 1e9 }),
  );
  const survives = ([key, inner], value) => {
    const damaged = { ...whole, [key]: inner ? { ...whole[key], [inner]: value } : value };
    if (codeOf(() => parseScenario(damaged))) return;
    const scenario = parseScenario(damaged);
    expect(parseScenario(publicForm(scenario))).toEqual(scenario);
  };
  fc.assert(fc.property(fc.constantFrom(...places), values, survives), { seed: 5, numRuns: 5000 });
});

test.each([
  ['Alpha', ' 1e-2 ', { alpha: 0.01 }],
  ['batchsize', '8', { batchSize: 8 }],
  ['optimizer', 'Adam', { optimizer: 'adam' }],
  ['standardize', '1', { standardize: true }],
  ['initial', '1,-2, 3', { initial: [1, -2, 3] }],
  ['initial', 'ones', { initial: 'ones' }],
  ['hide', 'loss', { hide: ['loss'] }],
  ['axes', '2,0', { axes: [2, 0] }],
  ['question', 'Why, 1?', { question: 'Why, 1?' }],
])('the parameter %s=%s is read', (name, text, value) => {
  expect(readParameter(name, text)).toEqual(value);
});

test.each([
  ['alpha', '0,3'],
  ['alpha', ' '],
  ['iterations', '1,000'],
  ['constructor', '1'],
  ['__proto__', '1'],
])('the parameter %s=%s is refused', (name, text) => {
  expect(() => readParameter(name, text)).toThrow(name);
});

test('a lock holds within its exercise, and the host’s holds beyond it', () => {
  const exercise = parseScenario(given({ view: { lock: ['points', 'settings'] } }));
  expect(breaksLock(exercise, withSettings(exercise, { alpha: 2 }), [])).toBe(false);
  expect(breaksLock(exercise, withSettings(exercise, { alpha: 2 }), ['alpha'])).toBe(true);
  expect(breaksLock(exercise, withSettings(exercise, { initial: [1, 2, 3] }), [])).toBe(true);
  expect(breaksLock(exercise, withData(exercise, clearPoints(exercise.data)), [])).toBe(true);
  expect(breaksLock(exercise, parseScenario(given()), [])).toBe(false);
  expect(breaksLock(exercise, parseScenario(given()), ['points'])).toBe(true);
});
