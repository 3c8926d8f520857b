import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../web/state/scenario/history.ts';
import * as points from '../../web/state/scenario/points.ts';
import { blankData, defaultView, openingSettings, withData, withSettings } from '../../web/state/scenario/scenario.ts';
import { withTestRowsKept } from '../../web/state/scenario/test-rows.ts';

const blank = { data: blankData(), settings: openingSettings, view: defaultView };
const rowsOf = (data) => [...data.y].map((y, row) => ({ x: [...points.pointAt(data, row).x], y }));
const point = fc.record({ x: fc.tuple(fc.integer(), fc.integer()), y: fc.integer({ min: 0, max: 1 }) });

test('removing rows keeps the others in order, and leaves the old data as it was', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          point,
          fc.nat(9).map((roll) => roll === 0),
        ),
        { maxLength: 100, size: 'max' },
      ),
      (marked) => {
        const all = marked.map(([row]) => ({ ...row }));
        const data = points.addPoints(blank.data, all);
        const doomed = marked.flatMap(([, remove], row) => (remove ? [row] : []));
        expect(rowsOf(points.removePoints(data, doomed))).toEqual(all.filter((_, row) => !doomed.includes(row)));
        expect(rowsOf(data)).toEqual(all);
      },
    ),
    { seed: 1 },
  );
});

test('removing a class takes its points and renumbers the rest', () => {
  const three = points.addPoints(
    points.addClass(blank.data),
    [0, 1, 2].map((y) => ({ x: [y, y], y })),
  );
  const two = points.removeClass(three, 1);
  expect(rowsOf(two)).toEqual([
    { x: [0, 0], y: 0 },
    { x: [2, 2], y: 1 },
  ]);
  expect(points.addClass(two).classes).toEqual(['0', '2', '3']);
});

test('typed starting weights are dropped when they no longer fit the model', () => {
  const typed = withSettings(blank, { initial: [1, 2, 3] });
  expect(withSettings(typed, { alpha: 1 }).settings.initial).toEqual([1, 2, 3]);
  expect(withSettings(typed, { degree: 2 }).settings.initial).toBe('zeros');
  expect(withData(typed, points.addClass(typed.data)).settings.initial).toBe('zeros');
});

test('a drag is one step, and undo gives back the very same scenario', () => {
  const history = new History(blank);
  for (const alpha of [1, 2, 3]) history.push(withSettings(blank, { alpha }), 'alpha');
  history.seal();
  history.push(withSettings(blank, { alpha: 4 }), 'alpha');
  history.undo();
  expect(history.present.settings.alpha).toBe(3);
  history.undo();
  expect(history.present).toBe(blank);
  expect(history.previous).toBeUndefined();
  history.redo();
  expect(history.present.settings.alpha).toBe(3);
});

test('undo forgets old revisions of large data, but never the last', () => {
  const history = new History(blank);
  const large = () => ({ ...blank, data: { ...blank.data, x: new Float64Array(20e6) } });
  for (let edit = 0; edit < 4; edit += 1) history.push(large());
  history.undo();
  expect(history.present.data.x.length).toBe(20e6);
  expect(history.previous).toBeUndefined();
});

test('test rows stay test rows through any edits, and added rows keep the share', () => {
  const edit = fc.oneof(
    point.map((added) => ({ added })),
    fc.nat().map((removed) => ({ removed })),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 80, size: 'max' }), (edits) => {
      let data = { ...blank.data, test: new Uint8Array() };
      for (const { added, removed } of edits) {
        const [before, row] = [data, removed % data.y.length];
        if (!added && before.y.length === 0) continue;
        const edited = added ? points.addPoints(before, [added]) : points.removePoints(before, [row]);
        data = withTestRowsKept(edited, before, before.test, 0.3);
        if (added) expect([...data.test].slice(0, -1)).toEqual([...before.test]);
        else expect([...data.test]).toEqual([...before.test].toSpliced(row, 1));
      }
    }),
    { seed: 2 },
  );
  const hundred = points.addPoints(blank.data, Array(100).fill({ x: [0, 0], y: 1 }));
  const { test } = withTestRowsKept(hundred, blank.data, new Uint8Array(), 0.3);
  expect(test.filter(Boolean).length).toBe(30);
});

test('a row added to a table never takes the id of one that was deleted', () => {
  const rows = points.addPoints(blank.data, Array(3).fill({ x: [0, 0], y: 1 }));
  const table = { ...rows, table: 'original', rowNumbers: Int32Array.of(2, 3, 5) };
  const edited = points.addPoints(points.removePoints(table, [0, 2]), [{ x: [1, 1], y: 0 }]);
  expect([...points.rowIdsOf(edited)]).toEqual([1, 3]);
  expect(edited).toMatchObject({ table: 'edited', original: table });
});
