import { setTimeout } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { addPoints, movePoint, removePoints } from '../../web/state/scenario/points.ts';
import { withDefaultNames } from '../../web/state/scenario/scenario.ts';
import { allocate, reserve, whenReserved } from '../../web/state/scenario/spare.ts';

const rows = 200_000;
const large = withDefaultNames({
  x: new Float64Array(2 * rows).map((_, cell) => cell + 1),
  y: new Uint8Array(rows).map((_, row) => row % 2),
  featureCount: 2,
});
const same = (a, b) => a.length === b.length && a.every((value, at) => value === b[at]);

afterEach(() => reserve(0));

test.each([
  ['adding', (data) => addPoints(data, [{ x: [7, 8], y: 1 }])],
  ['moving', (data) => movePoint(data, 5, [7, 8])],
  ['removing', (data) => removePoints(data, [0, 3, 70_000, rows - 1])],
])('%s gives the same rows in memory that is ready, or is still being readied', async (_, edit) => {
  const expected = edit(large);
  for (const wait of [true, false]) {
    reserve(large.x.length);
    if (wait) await whenReserved(() => {});
    const { x, y } = edit(large);
    await setTimeout(20);
    expect(x.buffer.byteLength).toBeGreaterThan(x.byteLength);
    expect(same(x, expected.x) && same(y, expected.y)).toBe(true);
  }
});

test('the spare is given out once, and only to a large array that fits in it', () => {
  reserve(2 * rows);
  for (const length of [10, 3 * rows]) expect(allocate(length).buffer.byteLength).toBe(8 * length);
  expect(allocate(2 * rows).buffer).not.toBe(allocate(2 * rows).buffer);
});

test('edits of small data never wait, and those of large data each get a spare, in order', async () => {
  const done = [];
  void whenReserved(() => done.push('small'));
  expect(done).toEqual(['small']);
  reserve(2 * rows);
  const edit = (name) =>
    whenReserved(() => {
      done.push(name);
      reserve(2 * rows);
      queueMicrotask(() => done.push('pause'));
    });
  const edits = [edit('first'), edit('second')];
  expect(done).toEqual(['small']);
  await Promise.all(edits);
  expect(done).toEqual(['small', 'first', 'pause', 'second', 'pause']);
});
