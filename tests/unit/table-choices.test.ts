import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable, textAt } from '../../web/table/index.ts';

const people = `Survey
id,age,town,shoe,when,passed
007,20,Leeds,41,2024-01-05,no
12345678901234567891,30,York,,2024-01-06,yes
1e5,,Bath,39,2024-01-07,no
A 4,50,York,44,,yes
0100,60,,40,2024-01-09,no
9,90,Leeds,38,2024-01-10,yes`;
const model = { features: ['age', 'town'] };

const rowsOf = ({ x, features: { length } }) =>
  Array.from({ length: x.length / length }, (_, i) => [...x.slice(i * length, (i + 1) * length)]);
const refusal = (file, choices) =>
  readTable(file, choices).then(
    () => 'read',
    (error) => error.message,
  );

describe('a table keeps', () => {
  test('its columns, and each row’s number in the file', async () => {
    const { columns, label, rowNumbers } = await readTable(people, model);
    expect(columns).toEqual([{ name: 'age' }, { name: 'town', levels: ['Leeds', 'York'], baseline: 'Leeds' }]);
    expect([label, ...rowNumbers]).toEqual(['passed', 3, 4, 6, 8]);
  });

  test('what the model leaves out, with ids as they were written', async () => {
    const table = structuredClone(await readTable(people, { features: ['age'] }));
    const [id, town, shoe, when] = table.leftOut;
    const texts = (column) => Array.from(table.y, (_, row) => textAt(column, row));
    expect(table.leftOut.map(({ name, place, kind }) => `${place} ${name} ${kind}`)).toEqual([
      '0 id id',
      '2 town category',
      '3 shoe number',
      '4 when date',
    ]);
    expect(texts(id)).toEqual(['007', '12345678901234567891', 'A 4', '0100', '9']);
    expect(texts(when)[2]).toBe('');
    expect([town.levels, ...town.codes]).toEqual([['Leeds', 'York'], 0, 1, 1, -1, 0]);
    expect([...shoe.values]).toEqual([41, Number.NaN, 44, 40, 38]);
  });

  test('every id of a long file', async () => {
    const lines = Array.from({ length: 20_000 }, (_, i) => `p-${i},${i / 8},${i % 2}`);
    const [id] = (await readTable(['id,a,y', ...lines].join('\n'))).leftOut;
    expect([0, 2500, 19_999].map((row) => textAt(id, row))).toEqual(['p-0', 'p-2500', 'p-19999']);
  });
});

test('any level can be the baseline', async () => {
  for (const baselines of [{ town: 'leeds' }, { 2: 'Leeds' }]) {
    const table = await readTable(people, { features: ['town'], baselines });
    expect(table.features).toEqual(['town = Bath', 'town = York']);
    expect([...table.x]).toEqual([0, 0, 0, 1, 1, 0, 0, 1, 0, 0]);
  }
  expect(await refusal(people, { ...model, baselines: { town: 'Hull' } })).toContain('no level “Hull”');
  expect(await refusal(people, { ...model, baselines: { age: 20 } })).toContain('Make it a category');
});

describe('gaps', () => {
  test('in several columns are told once', async () => {
    const notes = (await readTable(people, model)).notes.filter(({ message }) => /gap|no value/.test(message));
    expect(notes.map(({ message }) => message)).toEqual([
      'Left out 2 of 6 rows for gaps in 2 columns, most often in “age”.',
    ]);
  });

  test('can be filled with the mean, or a level of their own', async () => {
    const table = await readTable(people, { ...model, missing: 'fill' });
    expect(table.features).toEqual(['age', 'town = Leeds', 'town = York', 'town = ?']);
    expect([rowsOf(table)[2], rowsOf(table)[4]]).toEqual([
      [50, 0, 0, 0],
      [60, 0, 0, 1],
    ]);
  });
});

describe('the label', () => {
  const labelled = (values) =>
    ['a,sex,label', ...[...values, ...values].map((v, i) => `${i / 8},${'fm'[i % 2]},${v}`)].join('\n');

  test.each([
    ['2a', ['1 / 2 / 2b', '2a']],
    ['2.0', ['1 / 2a / 2b', '2']],
    [
      ['2b', 1],
      ['2 / 2a', '1 / 2b'],
    ],
  ])('has %j as its positive class', async (positive, classes) => {
    expect((await readTable(labelled([1, 2, '2a', '2b']), { positive })).classes).toEqual(classes);
  });

  test('must keep a value on each side', async () => {
    expect(await refusal(labelled([1, 2, 3]), { positive: [1, 2, 3] })).toContain('and some not');
    expect(await refusal(labelled([1, 2, 3]), { positive: '2a' })).toContain('no class “2a”');
  });

  test('with too many values names the limit, unless some are made positive', async () => {
    const letters = labelled('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    expect(await refusal(letters, {})).toBe('“label” has too many values to be the label. The limit is 20 classes.');
    expect((await readTable(letters, { positive: [...'AEIOU'] })).y.filter(Boolean)).toHaveLength(10);
  });
});

describe('successes', () => {
  test('out of trials, or beside failures, are a row for each case', () => {
    const groups = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 12 });
    const property = fc.asyncProperty(groups, fc.constantFrom('trials', 'failures'), async (more, role) => {
      const counts = [[2, 1], [0, 3], ...more];
      const lines = counts.map(([won, lost], i) => [i + 0.5, won, role === 'trials' ? won + lost : lost]);
      const { x, y, rowNumbers } = await readTable(['dose,a,b', ...lines].join('\n'), { successes: 'a', [role]: 'b' });
      const cases = counts.flatMap(([won, lost], i) =>
        Array.from({ length: won + lost }, (_, k) => [i + 2, i + 0.5, Number(k < won)]),
      );
      expect(Array.from(y, (label, i) => [rowNumbers[i], x[i], label])).toEqual(cases);
    });
    return fc.assert(property, { seed: 1, numRuns: 60 });
  });

  const counted = (header) => `${header}\n1.5,4,2\n2.5,6,3\n3.5,5,5`;

  test.each([
    ['dose,n,killed', 15, ['n − killed', 'killed']],
    ['dose,Total,y', 15, ['Total − y', 'y']],
    ['temp,undamaged,damaged', 25, ['undamaged', 'damaged']],
    ['dose,numalive,numdead', 25, ['numalive', 'numdead']],
    ['剂量,总数,死亡数', 15, ['总数 − 死亡数', '死亡数']],
  ])('are proposed for %s', async (header, length, classes) => {
    const table = await readTable(counted(header));
    expect([table.y.length, table.classes, table.features.length]).toEqual([length, classes, 1]);
  });

  test.each([
    ['a label of 0 and 1', 'a,n,y\n1.5,4,0\n2.5,6,1\n3.5,5,1'],
    ['a label beside them', 'total,correct,passed\n9,4,no\n8,6,yes\n7,5,yes'],
  ])('are not proposed for %s', async (_, text) => expect((await readTable(text)).y).toHaveLength(3));

  test('leave out their total and their share, which would give them away', async () => {
    const table = await readTable('dose,yes,no,total,share\n1.5,1,2,3,33%\n2.5,4,4,8,50%\n3.5,6,1,7,86%');
    expect([table.features, table.y.length]).toEqual([['dose'], 18]);
  });

  test('that cannot be are refused', async () => {
    expect(await refusal(counted('dose,a,b'), { successes: 'a', trials: 'b' })).toContain('In row 2, “a” has more');
    expect(await refusal(counted('dose,a,b'), { successes: 'a' })).toContain('either trials or failures');
    expect(await refusal(counted('dose,a,b'), { successes: 'dose', trials: 'a' })).toContain('cannot count');
  });
});

describe('labels in a file of their own', () => {
  const inputs = '1.5 2\n2.5 1\n0.5 7\n4 3';

  test.each([
    '-1\n1\n1\n-1',
    'y\n0\n1\n1\n0\n',
    'not ill\nill\nill\nnot ill',
    'id,passed\n5,no\n6,yes\n7,yes\n8,no',
    'y = [0, 1, 1, 0]',
  ])('%j', async (labels) => {
    for (const file of [inputs, '1.5\n2.5\n0.5\n4'])
      expect([...(await readTable(file, { labels })).y]).toEqual([0, 1, 1, 0]);
  });

  test('must match the rows', async () => {
    expect(await refusal(inputs, { labels: '0\n1\n1' })).toContain('3 labels for 4 rows');
    expect(await refusal('id,a\n1,0.5\n2,7\n3,4', { labels: 'id,y\n1,0\n3,1\n2,1' })).toContain('another order');
  });
});

describe('a file read like another', () => {
  const first = (choices = {}) => readTable(people, { ...model, baselines: { town: 'York' }, ...choices });

  test('has its columns, levels and classes, in whatever order and however few it shows', async () => {
    const like = await first();
    const table = await readTable('Passed;TOWN;age\nY;leeds;1,5\nY;Leeds;7', { like });
    expect(table).toMatchObject({ features: like.features, classes: like.classes, columns: like.columns });
    expect([rowsOf(table), [...table.y]]).toEqual([
      [
        [1.5, 1],
        [7, 1],
      ],
      [1, 1],
    ]);
  });

  test('may lack the label, and keeps its ids', async () => {
    const table = await readTable('id,age,town\n08,25,York\n09,35,Leeds\n10,45,York', { like: await first() });
    expect([table.y.length, table.x.length, textAt(table.leftOut[0], 1)]).toEqual([0, 6, '09']);
  });

  test('has its gaps filled with the first table’s mean', async () => {
    const table = await readTable('age,town\nNA,York\n7,?\n8,York', { like: await first({ missing: 'fill' }) });
    expect(rowsOf(table).slice(0, 2)).toEqual([
      [50, 0, 0, 0],
      [7, 0, 0, 1],
    ]);
  });

  test('with no names is matched by place', async () => {
    const like = await readTable('a 1.5 2\nb 2.5 1\nc 0.5 7\na 4 3\nb 5 5\nc 6 1.5', {
      label: 0,
      positive: ['a', 'c'],
    });
    expect([...(await readTable('b 7 8\nc 9 10', { like })).y]).toEqual([0, 1]);
    expect([...(await readTable('7 8\n9 10', { like })).x]).toEqual([7, 8, 9, 10]);
    expect(await refusal('7 8 9 1\n9 10 2 3', { like })).toContain('this file has 4 and the first had 3');
  });

  test.each([
    ['age,passed\n1,no\n2,yes', 'lacks columns that are needed: town'],
    ['age,town\n1,York\n2,Hull', 'Row 3 has “Hull” in “town”'],
    ['age,town,passed\n1,York,no\n2,York,maybe', 'Row 3 has “maybe” in “passed”'],
    ['age,town\nold,York\nyoung,York', '“age” should hold numbers'],
  ])('names what is wrong with %j', async (text, message) => {
    expect(await refusal(text, { like: await first() })).toContain(message);
  });
});
