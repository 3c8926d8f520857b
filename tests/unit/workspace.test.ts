import { expect, test } from 'vitest';
import { instantiate } from '../../wasm/core.ts';
import { run, sharedRun, weightsAt } from '../../wasm/jobs/descent.ts';
import { compiledModule } from '../../wasm/module.ts';
import { drain, Workspace } from '../../wasm/workspace.ts';

const workspace = new Workspace(await instantiate(await compiledModule()));
const ask = (job, input) => drain(workspace.perform(job, input));

function dataset(rows) {
  const x = Float64Array.from({ length: 2 * rows }, (_, i) => Math.sin(i));
  return { x, y: Uint8Array.from({ length: rows }, (_, i) => Number(x[2 * i] > Math.cos(7 * i))), featureCount: 2 };
}

function editManyTimes() {
  for (let edit = 0; edit < 100; edit++) ask(run, { data: dataset(5), settings: { iterations: 1 } });
}

test('a run is shared until its data or a setting changes', () => {
  const data = dataset(20);
  const first = ask(sharedRun, { data, settings: {} });
  expect(ask(sharedRun, { data, settings: { alpha: 0.1 } })).toBe(first);
  expect(ask(sharedRun, { data: { ...data }, settings: {} })).not.toBe(first);
  for (const settings of [{ alpha: 0.2 }, { tolerance: 0 }, { initial: [0, 0, 1] }, { standardize: true }]) {
    expect(ask(sharedRun, { data, settings })).not.toBe(first);
  }
});

test('a streaming run shows the start of the finished one', () => {
  const problem = { data: dataset(5000), settings: { iterations: 300 } };
  const snapshots = [...workspace.perform(run, problem)].flatMap((progress) => progress?.snapshot ?? []);
  expect(snapshots.length).toBeGreaterThan(3);

  const task = workspace.perform(run, { ...problem, data: { ...problem.data } });
  const early = task.next().value.snapshot();
  const whole = drain(task);
  expect(early.iterations).toBeLessThan(300);
  expect(early.loss).toEqual(whole.loss.slice(0, early.iterations + 1));
  expect(ask(weightsAt, { ...problem, iteration: early.iterations })).toEqual(early.weights);
});

test('what a paused job uses outlives any number of edits, and is freed once it is cancelled', () => {
  const problem = { data: dataset(5000), settings: { iterations: 1000 } };
  const task = workspace.perform(run, problem);
  task.next();
  const held = ask(sharedRun, problem);
  editManyTimes();
  expect(task.next().done).toBe(false);
  expect(held.isDeleted()).toBe(false);
  task.return();
  editManyTimes();
  expect(held.isDeleted()).toBe(true);
});

test('every job that shares a refused design is refused', () => {
  const data = dataset(100_000);
  data.x[199_000] = 1e200;
  const tasks = [0, 1].map(() => workspace.perform(run, { data, settings: { degree: 2, testFraction: 0.5 } }));
  const takeTurns = () => {
    while (tasks.every((task) => !task.next().done));
  };
  expect(takeTurns).toThrow('row 99501');
  expect(() => tasks.map(drain)).toThrow('row 99501');
});
