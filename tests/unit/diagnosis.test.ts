import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';

const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });
const generate = (name, size = 200, seed = 1) => ask('generate', { name, size, noise: 0.5, seed });
const opening = { alpha: 0.3, iterations: 500 };
const healthy = ['converged', 'descending'];

function apply({ data, settings }, { rows, settings: changes }) {
  const x = Float64Array.from([...data.x, ...rows.flatMap((row) => row.x)]);
  const y = Uint8Array.from([...data.y, ...rows.map((row) => row.y)]);
  return { data: { ...data, x, y }, settings: { ...settings, ...changes } };
}

/** Checks a diagnosis and that each remedy cures it. Returns the problem after the first. */
async function expectCured(data, settings, code, cures, outcomes = healthy) {
  const problem = { data, settings: { ...opening, ...settings } };
  const diagnosis = await ask('diagnose', problem);
  expect([diagnosis.code, diagnosis.remedies.map((remedy) => remedy.code)]).toEqual([code, cures]);
  for (const remedy of diagnosis.remedies) {
    expect(outcomes).toContain((await ask('diagnose', apply(problem, remedy))).code);
    for (const value of [remedy.settings.alpha ?? 1, remedy.settings.iterations ?? 1]) {
      expect(Number(value.toPrecision(1))).toBe(value);
    }
  }
  return apply(problem, diagnosis.remedies[0]);
}

test.each([
  ['blobs', {}],
  ['blobs', { optimizer: 'momentum' }],
  ['blobs', { optimizer: 'adam' }],
  ['blobs', { optimizer: 'newton' }],
  ['blobs', { optimizer: 'stochastic', batchSize: 8 }],
  ['blobs', { lambda: 5, penalty: 'l1', testFraction: 0.3 }],
  ['imbalanced', {}],
  ['outlier', {}],
  ['three-classes', {}],
])('a healthy run raises no alarm: %s %o', async (name, settings) => {
  const problem = { data: await generate(name), settings: { ...opening, ...settings } };
  const diagnosis = await ask('diagnose', problem);
  expect(healthy).toContain(diagnosis.code);
  expect(diagnosis.remedies).toEqual([]);
  const gap = (await ask('run', problem)).loss.at(-1) - (await ask('fit', problem)).loss;
  expect(diagnosis.gap).toBeCloseTo(gap, 12);
});

describe.each(['batch', 'stochastic', 'momentum', 'adam'])('%s', (optimizer) => {
  test.each(['blobs', 'three-classes'])('α and the iterations on %s', async (name) => {
    const data = await generate(name);
    await expectCured(data, { optimizer, alpha: 100 }, 'alphaTooLarge', ['lowerAlpha']);
    await expectCured(data, { optimizer, alpha: 1e-4 }, 'alphaTooSmall', ['raiseAlpha']);
    const alpha = optimizer === 'batch' ? 0.3 : 0.03;
    await expectCured(data, { optimizer, alpha, iterations: 3 }, 'tooFewIterations', ['moreIterations']);
  });
});

test('the opening data shows both faults of α, under a sum too', async () => {
  const data = await generate('blobs');
  await expectCured(data, { alpha: 10 }, 'alphaTooLarge', ['lowerAlpha'], ['converged']);
  await expectCured(data, { alpha: 0.001 }, 'alphaTooSmall', ['raiseAlpha'], ['converged']);
  await expectCured(data, { reduction: 'sum' }, 'alphaTooLarge', ['lowerAlpha'], ['converged']);
  await expectCured(data, { optimizer: 'newton', iterations: 1 }, 'tooFewIterations', ['moreIterations']);
});

test.each([1e-6, 0.001, 0.01])('unscaled features are the cause at α = %d', async (alpha) => {
  const cured = await expectCured(await generate('badly-scaled'), { alpha }, 'badlyScaled', ['standardize']);
  expect((await ask('run', cured)).status).toBe('converged');
});

test('nearly parallel features need Newton', async () => {
  const blobs = await generate('blobs');
  const x = blobs.x.map((value, i) => (i % 2 === 0 ? value : blobs.x[i - 1] + 1e-4 * value));
  await expectCured({ ...blobs, x }, { standardize: true, alpha: 2 }, 'tooFewIterations', ['useNewton']);
});

test.each([2, 3, 6, 200])('%d separable points are a success, even at a huge α', async (size) => {
  const cured = await expectCured(await generate('separable', size), { alpha: 50 }, 'separated', [
    'addOverlap',
    'addPenalty',
  ]);
  expect((await ask('fit', cured)).separation).toBe('none');
});

test('the penalty that is offered is one that the optimiser can take', async () => {
  const settings = { optimizer: 'momentum', penalty: 'l1' };
  await expectCured(await generate('separable'), settings, 'separated', ['addOverlap', 'addPenalty']);
});

test('a class without rows is given one, since no penalty helps', async () => {
  await expectCured(await generate('blobs'), { classes: 3 }, 'quasiSeparated', ['addOverlap']);
});

test.each(['circles', 'moons', 'xor', 'spiral'])('%s needs more terms', async (name) => {
  const data = await generate(name);
  const cured = await expectCured(
    data,
    { initial: [0, 0, 0] },
    'needsMoreTerms',
    ['raiseDegree'],
    [...healthy, 'separated'],
  );
  expect((await ask('run', cured)).loss.at(-1)).toBeLessThan(0.15);
});

test('chance does not ask for more terms', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const data = await ask('generate', { name: 'blobs', size: 100, noise: 1, seed });
    expect(healthy).toContain((await ask('diagnose', { data, settings: opening })).code);
  }
});

test('a high degree overfits, and the penalty lowers the test loss', async () => {
  const settings = { degree: 8, standardize: true, testFraction: 0.5, optimizer: 'newton' };
  const cured = await expectCured(await generate('blobs'), settings, 'overfitting', ['addPenalty']);
  expect((await ask('run', cured)).testLoss.at(-1)).toBeLessThan(0.5);
});

test.each([
  ['blobs', 200, false],
  ['three-classes', 300, false],
  ['badly-scaled', 200, true],
  ['badly-scaled', 50_000, true],
])('the settings suggested for %s (%d rows) converge', async (name, size, standardize) => {
  const data = await generate(name, size);
  const settings = await ask('suggest', { data, settings: {} });
  expect(settings.standardize).toBe(standardize);
  expect((await ask('run', { data, settings })).status).toBe('converged');
});
