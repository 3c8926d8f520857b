import { createHash } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { generatorNames } from '../../wasm/types/scene.ts';

const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });
const generate = (name, changes = {}) => ask('generate', { name, size: 120, noise: 0.5, seed: 1, ...changes });
const accuracy = async (problem, weights) => (await ask('assess', { ...problem, weights, threshold: 0.5 })).accuracy;

// Stored links name recipes. If one of these changes, a link that somebody keeps shows other points.
const checksums = {
  blobs: '7e562d6c5f16867d',
  separable: '53739fdbc5167f0e',
  imbalanced: 'e9f54de292943c6d',
  outlier: '70fcc2e0f26e6cb7',
  'badly-scaled': '2e2656f9cdbd6b9d',
  circles: '833e443258c36e6d',
  moons: '4aed08e2449e6d5b',
  xor: '2931647c1841b24f',
  spiral: '99eed09141f17477',
  'three-classes': '79445fa04ca65e07',
};

test.each(generatorNames)('%s gives the same points for ever', async (name) => {
  const hash = createHash('sha256');
  for (const recipe of [{}, { size: 2, noise: 0, seed: 0 }, { size: 3000, noise: 1, seed: 2 ** 40 }]) {
    const { x, y } = await generate(name, recipe);
    hash.update(x).update(y);
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(checksums[name]);
});

test.each(generatorNames)(
  '%s has short numbers, two classes from two rows, and grows by adding points',
  async (name) => {
    const [tiny, small, large] = await Promise.all([2, 50, 120].map((size) => generate(name, { size })));
    expect([...tiny.y]).toEqual([0, 1]);
    expect(large.x.slice(0, 100)).toEqual(small.x);
    expect([...large.x]).toEqual([...large.x].map((value) => Number(value.toFixed(2))));
  },
);

test('refuses a recipe that is out of range, by name', async () => {
  for (const bad of [
    { size: 1 },
    { size: 1_000_001 },
    { size: 2 ** 32 + 5 },
    { noise: 1.1 },
    { seed: 0.5 },
    { name: 'x' },
  ]) {
    await expect(generate('blobs', bad)).rejects.toMatchObject({ params: { setting: Object.keys(bad)[0] } });
  }
  expect((await generate('xor', { size: 1_000_000 })).y).toHaveLength(1_000_000);
});

describe('the opening run', () => {
  const opening = async (settings = {}) => {
    const problem = { data: await generate('blobs'), settings: { alpha: 0.3, iterations: 500, ...settings } };
    return { problem, run: await ask('run', problem) };
  };

  test('turns the boundary, gains accuracy, and ends near the optimum', async () => {
    const { problem, run } = await opening();
    const first = await ask('weightsAt', { ...problem, iteration: 1 });
    const degrees = (weights) => (Math.atan2(weights[2], weights[1]) * 180) / Math.PI;
    expect(Math.abs(degrees(run.weights) - degrees(first))).toBeGreaterThan(30);
    expect(await accuracy(problem, first)).toBeLessThan(0.7);
    expect(await accuracy(problem, run.weights)).toBeGreaterThan(0.88);
    expect(await accuracy(problem, run.weights)).toBeLessThan(0.94);
    const { run: exact } = await opening({ optimizer: 'newton', iterations: 20 });
    expect(exact.status).toBe('converged');
    expect(run.loss.at(-1) - exact.loss.at(-1)).toBeLessThan(0.005);
  });

  test('oscillates plainly at α = 10', async () => {
    const { run } = await opening({ alpha: 10 });
    const tail = run.loss.slice(-50);
    expect(run.status).toBe('unstable');
    expect(Math.max(...tail) - Math.min(...tail)).toBeGreaterThan(0.5);
  });
});

async function bestAccuracy(data, degree) {
  const problem = { data, settings: { degree, optimizer: 'newton', iterations: 30 } };
  return accuracy(problem, (await ask('run', problem)).weights);
}

test.each([0, 0.5, 1])('the separable set is separable at noise %s', async (noise) => {
  expect(await bestAccuracy(await generate('separable', { noise, size: 20_000 }), 1)).toBe(1);
});

test.each([
  ['circles', 2],
  ['xor', 2],
  ['moons', 3],
])('%s needs degree %i', async (name, degree) => {
  const data = await generate(name, { size: 400 });
  expect(await bestAccuracy(data, degree - 1)).toBeLessThan(0.9);
  expect(await bestAccuracy(data, degree)).toBeGreaterThan(0.96);
});

test('a spray fills the unit disc evenly', async () => {
  const offsets = await ask('spray', { seed: 3, count: 4000 });
  const radii = Array.from({ length: 4000 }, (_, i) => Math.hypot(offsets[2 * i], offsets[2 * i + 1]));
  expect(Math.max(...radii)).toBeLessThanOrEqual(1);
  expect(radii.filter((radius) => radius < 0.5).length / 4000).toBeCloseTo(0.25, 1);
  expect(await ask('spray', { seed: 4, count: 1 })).not.toEqual(offsets.slice(0, 2));
});
