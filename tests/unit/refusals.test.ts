import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CodedError, loadEngine } from '../../wasm/engine.ts';
import { englishErrors } from '../../wasm/errors.ts';

const engine = await loadEngine();
const x = [[0], [1]];
const data = { x, y: [0, 1] };
const zeros = (rows, features) => ({ x: new Float64Array(rows * features), y: new Uint8Array(rows) });

function expectRefusal(action, code, words) {
  expect(action).toThrow(CodedError);
  expect(action).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
}

describe('bad data', () => {
  test.each([
    [undefined, 'badData', '{ x, y }'],
    [{ x, y: '01' }, 'badData', '{ x, y }'],
    [{ x: [], y: [] }, 'noRows', 'no rows'],
    [{ x: [[0], 1], y: [0, 1] }, 'notARow', 'Row 2'],
    [{ x: [[0], [1, 2]], y: [0, 1] }, 'raggedRow', 'Row 2 has 2'],
    [{ x: new Float64Array(3), y: [0, 1] }, 'raggedArray', '2 labels'],
    [{ x: [[0], [Number.NaN]], y: [0, 1] }, 'badFeature', 'Row 2, column 1'],
    [{ x: [[0], ['1']], y: [0, 1] }, 'badFeature', 'Row 2, column 1'],
    [{ x: [[null], [1]], y: [0, 1] }, 'badFeature', 'Row 1, column 1'],
    [{ x: Float64Array.of(0, 0, 0, 1 / 0), y: [0, 1] }, 'badFeature', 'Row 2, column 2'],
    [{ x, y: [0] }, 'labelCount', '1 labels'],
    [{ x, y: [0, -1] }, 'badLabel', 'row 2 is -1'],
    [{ x, y: [0, 0.5] }, 'badLabel', 'row 2 is 0.5'],
    [{ x, y: ['0', 1] }, 'badLabel', 'row 1 is "0"'],
    [{ x, y: [0, 257] }, 'badLabel', 'row 2 is 257'],
    [{ x: [[0], [1e301]], y: [0, 1] }, 'termOverflow', 'row 2'],
  ])('%j', (bad, code, words) => expectRefusal(() => engine.train(bad), code, words));
});

describe('bad settings', () => {
  test.each([
    [null, 'badSettings', 'object'],
    [{ alfa: 1 }, 'unknownSetting', '"alfa"'],
    [{ toString: 1 }, 'unknownSetting', '"toString"'],
    [{ alpha: '0.1' }, 'settingNotNumber', 'alpha'],
    [{ tolerance: Number.NaN }, 'settingNotNumber', 'tolerance'],
    [{ alpha: 0 }, 'alphaNotPositive', 'alpha'],
    [{ iterations: 1.5 }, 'settingNotWhole', 'iterations'],
    [{ iterations: 2 ** 32 }, 'settingOutOfRange', 'iterations'],
    [{ batchSize: 0 }, 'settingOutOfRange', 'batchSize'],
    [{ classes: 1 }, 'settingOutOfRange', 'classes'],
    [{ lambda: -1 }, 'settingNegative', 'lambda'],
    [{ testFraction: 1 }, 'noTrainingShare', 'testFraction'],
    [{ optimizer: 'sgd' }, 'settingNotChoice', '"stochastic"'],
    [{ standardize: 1 }, 'settingNotChoice', 'standardize'],
    [{ initial: 'twos' }, 'settingNotChoice', 'initial'],
    [{ initial: 3 }, 'badWeights', 'initial'],
    [{ initial: [] }, 'weightCount', 'initial holds 0'],
    [{ initial: [0, Number.NaN] }, 'badWeight', 'initial[1]'],
    [{ initial: [1e308, 1e308] }, 'scoreOverflow', 'too large'],
    [{ optimizer: 'adam', penalty: 'l1', lambda: 1 }, 'l1NeedsProximalStep', 'L1'],
  ])('%j', (bad, code, words) => expectRefusal(() => engine.train(data, bad), code, words));

  test('a label beyond `classes`', () => {
    expectRefusal(() => engine.train({ x, y: [0, 3] }, { classes: 3 }), 'badLabel', 'from 0 to 2');
  });
});

test('evaluate, predict and weightsAt check their own arguments', () => {
  expectRefusal(() => engine.evaluate(data, [0]), 'weightCount', 'has 2 weights');
  expectRefusal(() => engine.evaluate(data, [1e308, 1e308]), 'scoreOverflow', 'too large');
  expectRefusal(() => engine.predict([0, 1, 2], x), 'weightCount', 'has 2 weights');
  expectRefusal(() => engine.predict([0, 1], [[0], [Number.NaN]]), 'badFeature', 'Row 2');
  expectRefusal(() => engine.predict([0, 1, 2], new Float64Array(3)), 'unknownWidth', '3 weights');
  expectRefusal(() => engine.predict([0, 1], 5), 'badRows', 'x must');
  expectRefusal(() => engine.weightsAt(data, -1), 'settingNegative', 'iteration');
});

describe('just under and just over the limit', () => {
  const none = { iterations: 0 };
  test.each([
    ['1,000,000 rows', (n) => [zeros(1_000_000 + n, 1), none], 'tooManyRows'],
    ['50,000,000 cells', (n) => [zeros(909_090 + n, 9), { ...none, degree: 2 }], 'tooManyCells'],
    ['1,000 weights', (n) => [zeros(2, 999 + n), none], 'tooManyWeights'],
    ['1,000 weights', (n) => [zeros(2, 49 + n), { classes: 20 }], 'tooManyWeights'],
    ['20 classes', (n) => [{ x, y: [0, 19 + n] }, none], 'badLabel'],
    ['to 10', (n) => [data, { degree: 10 + n }], 'settingOutOfRange'],
    ['to 1,000,000', (n) => [data, { iterations: 1_000_000 + n }], 'settingOutOfRange'],
  ])('%s', (words, over, code) => {
    expect(engine.train(...over(0)).loss[0]).toBeGreaterThan(0);
    expectRefusal(() => engine.train(...over(1)), code, words);
  });
});

test('the engine works on after many refusals', () => {
  const before = engine.train(data);
  for (let i = 0; i < 10_000; i++) expect(() => engine.train(data, { initial: [1] })).toThrow();
  expect(engine.train(data)).toEqual(before);
});

test('every code that the core can raise has a message', () => {
  const sources = readdirSync('core', { recursive: true }).filter((file) => /\.[ch]pp$/.test(file));
  const text = sources.map((file) => readFileSync(`core/${file}`, 'utf8')).join('\n');
  const codes = [...text.matchAll(/\bfail\("(\w+)"/g)].map(([, code]) => code);
  expect(codes).toContain('noRows');
  expect(Object.keys(englishErrors)).toEqual(expect.arrayContaining(codes));
});
