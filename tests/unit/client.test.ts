import { afterEach, expect, test, vi } from 'vitest';
import { CodedError } from '../../wasm/coded-error.ts';
import { createClient } from '../../wasm/requests.ts';
import { serve } from '../../wasm/serve.ts';

// Node has no Worker, so these tests also cover the fall-back to the main thread.

// Unlike a browser, Node serves one port up to 1,000 times before it looks at another.
vi.mock('../../wasm/breather.ts', () => ({ createBreather: () => () => new Promise(setImmediate) }));

const clients = [];
afterEach(() => {
  for (const client of clients.splice(0)) client.close();
});

/** A client of an engine whose jobs are the given generators. */
function connectTo(jobs, compile = async () => ({})) {
  const load = vi.fn(async () => (job, input) => jobs[job](input));
  const client = createClient((port) => serve(port, load), compile);
  clients.push(client);
  return { client, load };
}

function* echo(input) {
  yield;
  return input;
}

function endless(onFreed = () => {}) {
  return function* () {
    try {
      for (let step = 1; ; step++) yield { fraction: 0.5, snapshot: () => step };
    } finally {
      onFreed();
    }
  };
}

const frame = { priority: 'frame' };
const datasetOf = (length) => ({
  x: Float64Array.from({ length }, (_, index) => index),
  y: new Uint8Array(length),
  featureCount: 1,
});

test('starts nothing until it is asked, and again after it was closed', async () => {
  const { client, load } = connectTo({ echo });
  expect(load).not.toHaveBeenCalled();
  expect(await client.request('echo', { value: 1 }, frame)).toEqual({ value: 1 });
  client.close();
  expect(await client.request('echo', { value: 2 }, frame)).toEqual({ value: 2 });
  expect(load).toHaveBeenCalledTimes(2);
});

test('answers the most urgent request first', async () => {
  const { client } = connectTo({ echo });
  const order = [];
  await Promise.all(
    ['background', 'run', 'frame'].map((priority) =>
      client.request('echo', {}, { priority }).then(() => order.push(priority)),
    ),
  );
  expect(order).toEqual(['frame', 'run', 'background']);
});

test('streams a long job, shares time with it, and frees it when it is aborted', async () => {
  const freed = vi.fn();
  const { client } = connectTo({ echo, endless: endless(freed) });
  const controller = new AbortController();
  const snapshots = [];
  const long = client.request(
    'endless',
    {},
    {
      priority: 'run',
      signal: controller.signal,
      onProgress: (_, snapshot) => snapshots.push(snapshot),
    },
  );
  await vi.waitUntil(() => snapshots.length >= 2, 10_000);
  expect(snapshots[1]).toBeGreaterThan(snapshots[0]);
  expect(await client.request('echo', { value: 3 }, { priority: 'run' })).toEqual({ value: 3 });
  controller.abort('stale');
  await expect(long).rejects.toBe('stale');
  await vi.waitUntil(() => freed.mock.calls.length === 1, 10_000);
});

test('never starts a request that was aborted before its turn', async () => {
  const job = vi.fn(echo);
  const { client } = connectTo({ job, echo });
  const controller = new AbortController();
  const early = client.request('job', {}, { ...frame, signal: controller.signal });
  controller.abort('stale');
  await expect(early).rejects.toBe('stale');
  await expect(client.request('job', {}, { ...frame, signal: controller.signal })).rejects.toBe('stale');
  await client.request('echo', {}, frame);
  expect(job).not.toHaveBeenCalled();
});

test('sends each revision once, whole, and lets old ones go', async () => {
  const seen = [];
  const { client } = connectTo({
    *look({ data }) {
      seen.push(data);
      yield;
    },
  });
  const [large, second, third] = [2 ** 21 + 5, 0, 3].map(datasetOf);
  for (const data of [large, second, large, third, large, second]) await client.request('look', { data }, frame);
  expect(seen.map((data) => seen.indexOf(data))).toEqual([0, 1, 0, 3, 0, 5]);
  expect(seen[0].x.length).toBe(large.x.length);
  expect(seen[0].x.every((value, index) => value === index)).toBe(true);
  expect(seen[3]).toEqual(third);
});

test('passes a refusal on with its code, and works on', async () => {
  const refuse = () => {
    throw new CodedError('tooManyRows', { count: 4, limit: 3 }, '');
  };
  const { client, load } = connectTo({ refuse, echo });
  const error = await client.request('refuse', {}, frame).catch((reason) => reason);
  expect(error).toBeInstanceOf(CodedError);
  expect(error).toMatchObject({
    code: 'tooManyRows',
    params: { count: 4, limit: 3 },
    message: 'There are 4 rows. The limit is 3 rows.',
  });
  await client.request('echo', {}, frame);
  expect(load).toHaveBeenCalledTimes(1);
});

test('replaces an engine that breaks, and sends it the data again', async () => {
  const flaky = vi.fn(echo).mockImplementationOnce(() => {
    throw new WebAssembly.RuntimeError('unreachable');
  });
  const { client, load } = connectTo({ flaky });
  const data = datasetOf(4);
  expect(await client.request('flaky', { data }, frame)).toEqual({ data });
  expect(load).toHaveBeenCalledTimes(2);
});

test('gives up on a request that breaks the engine twice, but not on its neighbours', async () => {
  function* greedy() {
    yield;
    throw new RangeError('Array buffer allocation failed');
  }
  const { client } = connectTo({ greedy, echo });
  const innocent = client.request('echo', { value: 4 }, { priority: 'background' });
  await expect(client.request('greedy', {}, frame)).rejects.toMatchObject({ code: 'outOfMemory' });
  expect(await innocent).toEqual({ value: 4 });
});

test('rejects with the reason that the module could not be compiled', async () => {
  const { client } = connectTo({ echo }, () => Promise.reject(new CodedError('noSimd', {}, 'No SIMD.')));
  await expect(client.request('echo', {}, frame)).rejects.toMatchObject({ code: 'noSimd' });
});

test('rejects what is pending when it is closed', async () => {
  const { client } = connectTo({ endless: endless() });
  const long = client.request('endless', {}, frame);
  client.close();
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
});
