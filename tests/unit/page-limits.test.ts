import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/engine.ts';
import { limits } from '../../wasm/types/limits.ts';

const engine = await loadEngine();
const pair = { x: [[0], [1]], y: [0, 1] };

test.each(['classes', 'degree', 'iterations'])('the forms and the engine agree on the most %s', (name) => {
  const settings = (value) => ({ iterations: 1, [name]: value });
  expect(engine.train(pair, settings(limits[name])).loss[0]).toBeGreaterThan(0);
  expect(() => engine.train(pair, settings(limits[name] + 1))).toThrow(name);
});

test('the forms and the engine agree on the most rows', () => {
  const train = (rows) => engine.train({ x: new Float64Array(rows), y: new Uint8Array(rows) }, { iterations: 0 });
  expect(train(limits.rows).loss[0]).toBeCloseTo(Math.LN2, 12);
  expect(() => train(limits.rows + 1)).toThrow('rows');
});
