import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { madeTables, rareLevel } from './made-tables.ts';

const client = connect();
afterAll(() => client.close());
const ask = (job, input) => client.request(job, input, { priority: 'frame' });
const opened = async (data) => ({ data, settings: await ask('suggest', { data, settings: {} }), table: true });
const after = (problem, remedy) => ({ ...problem, settings: { ...problem.settings, ...remedy.settings } });

/** In standard errors, of the weight that is furthest from its optimum. */
async function distance(problem) {
  const [run, fit] = [await ask('run', problem), await ask('fit', problem)];
  return Math.max(...fit.standardErrors.map((error, j) => Math.abs(run.weights[j] - fit.weights[j]) / error));
}

describe.each(Object.keys(madeTables))('%s', (name) => {
  test('opens with settings that end at the optimum', async () => {
    for (let seed = 0; seed < 3; seed++) {
      const problem = await opened(madeTables[name](seed));
      expect(await distance(problem)).toBeLessThan(0.05);
      expect((await ask('arrival', problem)).from).not.toBeNull();
      expect((await ask('diagnose', problem)).code).toBe('converged');
    }
  });

  test.each([
    { alpha: 1e-4, iterations: 5000 },
    { alpha: 0.3, standardize: true, iterations: 20 },
    { alpha: 0.01, optimizer: 'adam' },
    { optimizer: 'newton', iterations: 2 },
  ])('is judged truly from %o, and the buttons lead to the optimum', async (settings) => {
    let problem = { data: madeTables[name](), settings, table: true };
    for (let presses = 0; presses <= 3; presses++) {
      const { code, remedies, moreIterations } = await ask('diagnose', problem);
      if (code === 'converged') break;
      if (code === 'descending') expect(await distance(problem)).toBeLessThan(2.5);
      expect(remedies.map(({ rows }) => rows)).toEqual([[]]);
      problem = after(problem, remedies[0]);
      if (moreIterations !== null) expect((await ask('diagnose', problem)).code).toBe('converged');
    }
    expect(await distance(problem)).toBeLessThan(0.05);
  });
});

test('a table is standardised, or given to Newton, only where need be', async () => {
  const how = async (name) => {
    const { standardize, optimizer = 'batch' } = (await opened(madeTables[name]())).settings;
    return [standardize, optimizer];
  };
  expect(await how('plain')).toEqual([false, 'batch']);
  expect(await how('weakSignal')).toEqual([true, 'batch']);
  expect(await how('nearlyParallel')).toEqual([true, 'newton']);
});

test('a slow direction that the sample lacks is caught on all the rows', async () => {
  const data = await ask('generate', { name: 'blobs', size: 50_000, noise: 0.5, seed: 1 });
  expect((await opened(data)).settings.optimizer).toBeUndefined();
  // The second column copies the first, but for a few rows.
  const x = data.x.map((value, i) => (i % 2 === 0 || i < 24 ? value : data.x[i - 1]));
  expect(await distance(await opened({ ...data, x }))).toBeLessThan(0.05);
});

test('a model that always says No is found out', async () => {
  expect(await ask('diagnose', await opened(madeTables.rareEvents()))).toMatchObject({ unbeatenClass: 0 });
  expect(await ask('diagnose', await opened(madeTables.plain()))).toMatchObject({ unbeatenClass: null });
});

test('a level that stands apart is offered a penalty, and no rows', async () => {
  const problem = await opened(rareLevel());
  const { code, remedies } = await ask('diagnose', problem);
  expect([code, remedies]).toMatchObject(['quasiSeparated', [{ code: 'addPenalty', rows: [] }]]);
  expect((await ask('diagnose', after(problem, remedies[0]))).code).toBe('converged');
});
