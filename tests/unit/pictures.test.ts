// Through the page's own choice of picture, its frame and its placing of points.
import { effect } from '@preact/signals-core';
import { pairs, range } from 'd3-array';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { connect } from '../../wasm/client.ts';
import { Glide } from '../../web/features/plot/glide.ts';
import { Placement } from '../../web/features/plot/placement.ts';
import { Lab } from '../../web/state/lab.ts';
import { withNewData } from '../../web/state/scenario/lifetimes.ts';
import { withDefaultNames, withSettings, withView } from '../../web/state/scenario/scenario.ts';
import { apart, axesOver, nearestOnSegment, plottingSize } from '../../web/ui/canvas/axes.ts';

vi.stubGlobal('cancelAnimationFrame', () => {});
const client = connect();
afterAll(() => client.close());
const surface = { width: 700, height: 500 };

const columns = [{ name: 'age' }, { name: 'ward', levels: ['a', 'b', 'c'] }, { name: 'dose' }, { name: 'cost' }];

function table(classCount: number, length = 80) {
  const rows = range(length).map((i) => [
    2 + ((i * 7) % 11),
    +(i % 3 === 1),
    +(i % 3 === 2),
    3 + Math.sin(i),
    900 + i * i,
  ]);
  const y = Uint8Array.from(
    rows,
    ([age, b, , dose], i) => Math.floor(age / 3 + b + dose + (i % 7 ? 0 : i)) % classCount,
  );
  return {
    ...withDefaultNames({ x: Float64Array.from(rows.flat()), y, featureCount: 5, columns }, classCount),
    table: 'original',
  };
}

function open(data, settings = {}, view = {}): Lab {
  const lab = new Lab(client);
  lab.plotSize.value = plottingSize(surface);
  const opened = withSettings(withNewData(lab.scenario, data), { standardize: true, iterations: 30, ...settings });
  lab.begin(withView(opened, view));
  return lab;
}

function frameOf(lab: Lab) {
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      const [frame, notice] = [lab.frame.value, lab.notice.value];
      if (!notice && !(frame?.outcome.progress === 1 && !lab.frame.stale && !lab.outcome.stale)) return;
      queueMicrotask(() => stop());
      if (notice) reject(new Error(notice.text()));
      else resolve(frame);
    });
  });
}

const place = ({ outcome, slice, moment }) =>
  new Placement(outcome.problem.data, slice, axesOver(surface, slice.bounds), moment.scores);

const turn = ([ax, ay], [bx, by], [cx, cy]) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax) > 0;
const cross = (a, b, [c, d]) => turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b);

const someTerms = fc.option(
  fc.subarray(
    [
      'age',
      'ward',
      'dose',
      'cost',
      ['age', 'dose'],
      ['age', 'ward'],
      { log: 'age' },
      { sqrt: 'dose' },
      { sin: 'age' },
      { sin: 'cost' },
    ],
    { maxLength: 4 },
  ),
  { nil: undefined },
);

test('in each default view, a point’s side of the drawn boundary is its prediction', async () => {
  const seen = new Set();
  let [checked, all] = [0, 0];
  const agrees = fc.asyncProperty(
    fc.oneof(fc.constantFrom(2, 2, 3), fc.integer({ min: 2, max: 20 })),
    fc.record({
      terms: someTerms,
      degree: fc.constantFrom(1, 1, 2),
      testFraction: fc.constantFrom(0, 0.25),
      initial: fc.constantFrom('zeros', 'random'),
    }),
    fc.record({
      threshold: fc.oneof(
        fc.constant(0.5),
        fc.integer({ min: 0, max: 100 }).map((share) => share / 100),
      ),
      playhead: fc.constantFrom(null, null, 3),
    }),
    fc.nat(19),
    async (classCount, settings, view, chosen) => {
      const lab = open(table(classCount), settings, view);
      lab.chosenClass = chosen;
      const frame = await frameOf(lab);
      const { picture, moment } = frame;
      const placement = place(frame);
      const { axes, rows } = placement;
      if (view.playhead === null) expect(rows).toHaveLength(80);
      const pieces = moment.boundary.flatMap((line) => pairs(axes.pixelsOf(line)));
      const focus = picture.focus ?? null;
      const regionOf = (row) =>
        focus === null ? moment.assessment.predicted[row] : Number(moment.assessment.predicted[row] === focus);
      const twoRegions = classCount === 2 || focus !== null;
      const clearance = (row) =>
        Math.min(
          ...pieces.map(([a, b]) => apart(nearestOnSegment(a, b, placement.pixelOf(row)), placement.pixelOf(row))),
        );
      // A curve is drawn in straight pieces, and the line itself is two pixels wide.
      const clear = rows.filter((row) => clearance(row) > (picture.kind === 'score' ? 1e-6 : 1));
      for (const [a, b] of pairs(clear)) {
        const crossings = pieces.filter((piece) => cross(placement.pixelOf(a), placement.pixelOf(b), piece)).length;
        if (twoRegions) expect(crossings % 2).toBe(Number(regionOf(a) !== regionOf(b)));
        else if (regionOf(a) !== regionOf(b)) expect(crossings).toBeGreaterThan(0);
      }
      // Which side is which, the shading says. On a slice it shows the likelier class, whatever the threshold.
      const { columns: across, rows: down, classes } = moment.field;
      const [left, top, width, height] = axes.area;
      const shaded = picture.kind === 'score' || classCount > 2 || view.threshold === 0.5;
      for (const row of shaded ? clear.filter((other) => clearance(other) > 5) : []) {
        const [x, y] = placement.pixelOf(row);
        const cell = Math.floor(((y - top) / height) * down) * across + Math.floor(((x - left) / width) * across);
        expect(classes[cell]).toBe(regionOf(row));
      }
      seen.add(`${picture.kind} ${Math.min(classCount, 4)}`);
      [checked, all] = [checked + clear.length, all + 80];
    },
  );
  await fc.assert(agrees, { seed: 13, numRuns: 200 });
  expect(seen.size).toBe(6);
  expect(checked / all).toBeGreaterThan(0.85);
});

test.each([
  [undefined, { kind: 'score' }],
  [['dose'], { kind: 'slice', axes: [3, null] }],
  [['dose', { log: 'age' }, ['age', 'dose']], { kind: 'slice', axes: [0, 3] }],
  [['age', 'ward'], { kind: 'score' }],
  [[{ sin: 'cost' }], { kind: 'score' }],
])('the terms %j open on %j', async (terms, picture) => {
  expect((await frameOf(open(table(2), { terms }))).picture).toMatchObject(picture);
});

test('the axes hold still as the run plays and while α is dragged', async () => {
  const lab = open(table(2));
  const last = await frameOf(lab);
  lab.playback.rewind();
  const first = await frameOf(lab);
  expect(first.slice).toEqual(last.slice);
  expect(first.moment.scores.up).toEqual(last.moment.scores.up);
  expect(new Set(first.moment.scores.across)).toEqual(new Set([0]));

  lab.playback.toEnd();
  lab.dragging.value = true;
  lab.changeSettings({ alpha: 0.001 });
  expect((await frameOf(lab)).slice).toEqual(last.slice);
  lab.dragging.value = false;
  expect((await frameOf(lab)).slice.bounds.right).toBeLessThan(last.slice.bounds.right / 5);
});

test('rows glide from one step to the next, and arrive exactly', async () => {
  const lab = open(table(2));
  const last = await frameOf(lab);
  lab.playback.rewind();
  const first = await frameOf(lab);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
  const glide = new Glide();
  expect([glide.advance(first, true), glide.advance(last, true)]).toEqual([false, true]);
  const share = glide.places(last).across[0] / last.moment.scores.across[0];
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(0.3);
  clock.mockReturnValue(2000);
  expect(glide.advance(last, true)).toBe(false);
  expect(glide.places(last)).toBe(last.moment.scores);
  clock.mockRestore();
});

test('a zoom belongs to its picture, and never to the slice’s bounds', async () => {
  const lab = open(table(2));
  const bounds = { left: -1, right: 1, bottom: -2, top: 2 };
  await frameOf(lab);
  lab.viewport.show(bounds);
  expect((await frameOf(lab)).slice.bounds).toEqual(bounds);
  expect(lab.view.bounds).toBeNull();
  lab.changeSettings({ terms: ['dose', 'cost'] });
  expect(place(await frameOf(lab)).rows).toHaveLength(80);
});

test.each(['score', 'probability'])('the %s view outlasts a run that overflows', async (picture) => {
  const { slice } = await frameOf(open(table(2), { alpha: 1e305, standardize: false }, { picture }));
  expect(Object.values(slice.bounds).every(Number.isFinite)).toBe(true);
});

test('rows that coincide are all counted, though only a sample is drawn', async () => {
  const x = Float64Array.from(range(20_000), (row) => (row === 7 ? 0.5 : Number(row % 4 === 0)));
  const y = Uint8Array.from(x, (_, row) => Number(row % 10 === 0));
  const placement = place(await frameOf(open({ ...withDefaultNames({ x, y, featureCount: 1 }), table: 'original' })));
  expect(placement.piles.map((pile) => pile.length)).toEqual([13_999, 4000, 1000, 1000]);
  expect([placement.lone, placement.drawn]).toEqual([[7], 20_000]);
  const area = (rows) => placement.radiusFor(rows) ** 2 - placement.radius ** 2;
  expect(area(4001) / area(1001)).toBeCloseTo(4);
});
