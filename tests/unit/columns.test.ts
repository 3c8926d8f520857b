import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsOf } from '../../wasm/terms.ts';
import { barsOf } from '../../web/features/data/histogram.ts';
import { withTestFile } from '../../web/features/open/test-file.ts';
import { columnValues, gapsIn, withBaseline, withColumn } from '../../web/state/scenario/columns.ts';
import { addPoints, removePoints } from '../../web/state/scenario/points.ts';
import { identityOf } from '../../web/state/scenario/scenario.ts';
import { readTable } from '../../web/table/index.ts';
import { cellAt } from '../../web/table/left-out.ts';

const regions = ['east', 'north', 'south', 'west'];
const fileOf = (rows, from = 0) =>
  [
    'id,age,region,score,bought',
    ...rows.map(([age, region, score], i) => [`c${from + i}`, age, region, score ?? '', i % 2].join()),
  ].join('\n');

/** Every region is there, and the first rows have no gap. */
const rows = fc
  .array(
    fc.tuple(fc.integer({ min: 18, max: 80 }), fc.constantFrom(...regions), fc.option(fc.integer({ min: 0, max: 99 }))),
    { maxLength: 30 },
  )
  .map((more) => [...[...regions, ...regions].map((region, i) => [20 + 7 * i, region, 3 * i + 0.5]), ...more]);

async function opened(text, choices) {
  const { notes, ...table } = await readTable(text, choices.like ? choices : { label: 'bought', ...choices });
  return { ...table, featureCount: table.features.length, table: 'original' };
}

const modelOf = ({ x, y, features, columns }) => ({ x, y, features, columns });
const holds = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 3, numRuns: 25 });

test('another baseline gives what reading the file with it gives', () =>
  holds(rows, fc.constantFrom(...regions), async (all, level) => {
    const features = ['region', 'age'];
    const data = await opened(fileOf(all), { features });
    const changed = withBaseline(data, 'region', level);
    expect(modelOf(changed)).toEqual(modelOf(await opened(fileOf(all), { features, baselines: { region: level } })));
    expect([identityOf(changed), changed.table]).toEqual([data.features, 'original']);
  }));

test('bringing a column in gives what reading the file with it gives, gaps and all', () =>
  holds(rows, fc.constantFrom('drop', 'fill'), async (all, missing) => {
    const data = await opened(fileOf(all), { features: ['age'], missing });
    expect(gapsIn(data, 'score').length).toBe(all.filter(([, , score]) => score === null).length);
    const brought = withColumn(withColumn(data, 'region'), 'score');
    const read = await opened(fileOf(all), {
      features: ['age', 'region', 'score'],
      missing,
      baselines: { region: 'east' },
    });
    expect([brought.features, brought.y]).toEqual([read.features, read.y]);
    expect([...brought.x]).toEqual([...read.x].map((value) => expect.closeTo(value, 10)));
  }));

test('the way back from an edited table has the same columns', async () => {
  const [all] = fc.sample(rows, { seed: 1, numRuns: 1 });
  const data = await opened(fileOf(all), { features: ['age'] });
  const { original, features } = withColumn(removePoints(data, [0]), 'region');
  expect(original.features).toBe(features);
  expect(columnValues(original, columnsOf(original)[1]).length).toBe(all.length);
});

test('test rows from a file keep their ids, after any edit of the first', () =>
  holds(rows, rows, async (first, second) => {
    const data = await opened(fileOf(first), { features: ['age', 'region'] });
    const other = await opened(fileOf(second, 100), { like: data });
    const edited = addPoints(removePoints(data, [1]), [{ x: [1, 0, 0, 0], y: 0 }]);
    const both = withTestFile(edited, other, ['a.csv', 'b.csv']);
    const cells = (name) =>
      [...both.y.keys()].map(
        (row) =>
          cellAt(
            both.leftOut.find((column) => column.name === name),
            row,
          ) || null,
      );
    const ids = (list, from) => list.map((_, i) => `c${from + i}`);
    expect(cells('id')).toEqual([...ids(first, 0).toSpliced(1, 1), null, ...ids(second, 100)]);
    expect([...both.test]).toEqual(cells('file').map((file) => Number(file === 'b.csv')));
    expect(both.x.slice(edited.x.length)).toEqual(other.x);
    expect(both.original.y.length).toBe(first.length + second.length);
  }));

test('a histogram counts each value once, in its own class', () => {
  const value = fc.oneof(fc.double({ noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.nat(2))), (cases) => {
      const bars = barsOf(
        Float64Array.from(cases, ([x]) => x),
        Uint8Array.from(cases, ([, y]) => y),
        3,
      );
      const counted = [0, 1, 2].map((label) => bars.reduce((sum, bar) => sum + bar[label], 0));
      expect(counted).toEqual(
        [0, 1, 2].map((label) => cases.filter(([x, y]) => y === label && !Number.isNaN(x)).length),
      );
    }),
    { seed: 4 },
  );
});

test('test rows stay test rows when a column with gaps is brought in', () =>
  holds(rows, async (all) => {
    const data = await opened(fileOf(all), { features: ['age'] });
    const flags = all.map((_, row) => Number(row % 3 === 0));
    const brought = withColumn({ ...data, test: Uint8Array.from(flags) }, 'score');
    expect([...brought.test]).toEqual(flags.filter((_, row) => all[row][2] !== null));
  }));
