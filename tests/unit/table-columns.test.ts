import { describe, expect, test } from 'vitest';
import { readTable } from '../../web/table/index.ts';

/** A file of 40 rows, from a function or a repeating list for each column. */
function csv(columns, { header = true, length = 40 } = {}) {
  const cell = (column, i) => (typeof column === 'function' ? column(i) : column[i % column.length]);
  const rows = Array.from({ length }, (_, i) => Object.values(columns).map((column) => cell(column, i)));
  return [...(header ? [Object.keys(columns)] : []), ...rows].join('\n');
}
const measure = (i) => ((i * 37) % 101) / 8;
const except = (row, odd, usual) => (i) => (i === row - 2 ? odd : usual(i));
const binary = (i) => i % 2;
const said = async (text, choices?) => (await readTable(text, choices)).notes.map(({ message }) => message);

describe('the label', () => {
  test.each([
    ['last', { smoker: [0, 0, 1], a: measure, ill: binary }, 'ill'],
    ['first', { ill: binary, a: measure, b: measure }, 'ill'],
    ['the only one with few values', { a: measure, kind: ['M', 'B'], b: measure }, 'kind'],
    ['by name', { a: measure, Target: [0, 1, 2], smoker: binary }, 'Target'],
    ['first, by name', { admit: binary, a: measure, rank: [1, 2, 3, 4] }, 'admit'],
    ['not a default among the features', { a: measure, default: binary, deposit: ['no', 'yes'] }, 'deposit'],
    ['not sex', { species: ['a', 'b', 'c'], a: measure, sex: ['f', 'm'] }, 'species'],
    ['not a coordinate', { x: [1, 5, 3], y: [2, 4, 6, 8], colour: ['red', 'blue'] }, 'colour'],
    ['not a count', { late: binary, a: measure, NumberOfChildren: [0, 1, 2, 3] }, 'late'],
    ['not a measurement', { a: measure, quit: binary, years: [1, 2, 3, 4] }, 'quit'],
    ['by a Chinese name', { a: measure, 流失: binary, 套餐: ['甲', '乙', '丙'] }, '流失'],
    ['before the remarks', { smoker: [0, 0, 1], a: measure, ill: binary, remark: (i) => `seen by ${i}` }, 'ill'],
  ])('%s', async (_, columns, label) => expect(await said(csv(columns))).toContain(`Took “${label}” as the label.`));

  test.each([
    ['0', '1'],
    ['-1', '1'],
    ['2', '10'],
    ['no', 'Yes'],
    ['FALSE', 'TRUE'],
    ['否', '是'],
    ['nein', 'ja'],
    ['B', 'M'],
    ['normal', 'abnormal'],
    ['healthy', 'diseased'],
    ['Rejected', 'Approved'],
    ['not admitted', 'admitted'],
    ['unsubscribed', 'subscribed'],
    ['Stayed', 'Churned'],
    ['Stayed', 'Left'],
    ['notckd', 'ckd'],
    ['Existing Customer', 'Attrited Customer'],
    ['留存', '流失'],
    ['tested_negative', 'tested_positive'],
    ['-', '+'],
    ['<=50K', '>50K'],
    ['坏瓜', '好瓜'],
    ['未通过', '通过'],
    ['良性', '恶性'],
    ['阴性', '阳性'],
  ])('%s is negative and %s positive, whichever comes first', async (negative, positive) => {
    for (const y of [
      [negative, positive],
      [positive, negative],
    ]) {
      const table = await readTable(csv({ a: measure, y }));
      expect(table.classes).toEqual([negative, positive]);
      expect(table.classes[table.y[0]]).toBe(y[0]);
    }
  });

  test('spellings of one answer are one class', async () => {
    const table = await readTable(csv({ a: measure, y: ['yes', 'no', 'yes', 'no', 'YES', 'N', 'Yes.', 'ｎｏ'] }));
    expect(table.classes).toEqual(['no', 'yes']);
    expect([...table.y]).toEqual(Array.from({ length: 40 }, (_, i) => 1 - binary(i)));
    expect(table.notes.map(({ message }) => message)).toContain('In “y”, read “YES, Yes.” as “yes”.');
  });

  test('the positive class can be chosen, also against the rest', async () => {
    expect((await readTable(csv({ a: measure, y: [1, 2] }), { positive: 1 })).classes).toEqual(['2', '1']);
    const table = await readTable(csv({ a: measure, y: ['a', 'b', 'c'] }), { positive: 'B' });
    expect([table.classes, ...table.y.slice(0, 3)]).toEqual([['a / c', 'b'], 0, 1, 0]);
  });

  test('a class of one row is pointed out', async () => {
    const y = except(9, 'yse', (i) => (i % 2 ? 'yes' : 'no'));
    expect(await said(csv({ a: measure, y }))).toContain('Only row 9 has the class “yse”. Is it a slip?');
  });
});

describe('with no header', () => {
  const vote = (bit) => (i) => ((i >> bit) & 1 ? 'y' : 'n');
  const votes = { a: vote(0), b: vote(1), c: vote(2), d: vote(3) };
  const party = ['left', 'right', 'left'];
  const bare = (columns) => csv(columns, { header: false });

  test('the label is the column that differs from a run of like ones, first or last', async () => {
    for (const columns of [
      { party, ...votes },
      { ...votes, party },
    ]) {
      expect((await readTable(bare(columns))).classes.toSorted()).toEqual(['left', 'right']);
    }
  });

  test('where either end could be the label, the note says so', async () => {
    expect(await said(bare({ party, a: measure, b: binary }))).toContain(
      'Took column 3 as the label, but with no header it could also be column 1. Check it.',
    );
    expect(await said(bare({ a: measure, party, b: binary }))).toContain('Took column 3 as the label.');
  });
});

describe('a column of counts', () => {
  const counted = (name = 'Freq', counts = [3, 1, 0, 2]) =>
    csv({ smoker: ['no', 'no', 'yes', 'yes'], ill: binary, [name]: counts }, { length: 4 });

  test.each(['Freq', 'count', 'n', 'Cases', '人数'])('%s repeats each row', async (name) => {
    const { x, y, features, notes } = await readTable(counted(name));
    expect([features, [...x], [...y]]).toEqual([['smoker = yes'], [0, 0, 0, 0, 1, 1], [0, 0, 0, 1, 1, 1]]);
    expect(notes.map(({ message }) => message)).toContain(
      `Took “${name}” as a count, and repeated each row that often: 6 rows in all.`,
    );
  });

  test.each([
    ['beside a measurement', { a: measure }],
    ['where rows repeat', { sex: ['f', 'f', 'm'] }],
  ])('is a feature %s', async (_, others) => {
    const table = await readTable(csv({ ...others, count: (i) => 50 + ((i * 7) % 31), y: binary }));
    expect([table.features.at(-1), table.y.length]).toEqual(['count', 40]);
  });

  test('is not a weight, however few the rows', async () => {
    const table = await readTable(counted('weight', [70, 90, 55, 75]), { label: 'ill' });
    expect([table.features, table.y.length]).toEqual([['smoker = yes', 'weight'], 4]);
  });

  test('is pointed out where only its name suggests it', async () => {
    expect(await said(csv({ sex: ['f', 'f', 'm'], Freq: [7, 0, 12, 3, 40], y: binary }))).toContain(
      'Took “Freq” as a feature. If it says how many cases a row stands for, make it the row count.',
    );
  });

  test('can be named, declined or made a feature', async () => {
    expect((await readTable(counted('people'), { frequency: 'people' })).y).toHaveLength(6);
    for (const choices of [{ frequency: false }, { features: [0, 2] }]) {
      const table = await readTable(counted(), { label: 'ill', ...choices });
      expect([table.features, table.y.length]).toEqual([['smoker = yes', 'Freq'], 4]);
    }
  });

  test.each([
    [[3, 1, -1, 2], 'notCounts'],
    [[3, 1, 0.5, 2], 'notCounts'],
    [[3, 1, 1e15, 2], 'tooManyRows'],
  ])('%j is refused', async (counts, code) => {
    await expect(readTable(counted('Freq', counts), { frequency: 'Freq' })).rejects.toMatchObject({ code });
  });
});

describe('columns that are left out', () => {
  test.each([
    ['Flight', (i) => i + 1, 'id'],
    ['draw', (i) => (i * 7) % 40, 'id'],
    ['customer_id', (i) => 9000 + ((i * 977) % 5003), 'id'],
    ['学号', (i) => 20240000 + i * 13, 'id'],
    ['No.', (i) => 3 * i + 5, 'id'],
    ['when', (i) => `2024-03-${10 + (i % 9)}`, 'date'],
    ['when', (i) => `${1 + (i % 9)}.3.2024 10:30`, 'date'],
    ['when', (i) => `${1 + (i % 9)} Mar 2024`, 'date'],
    ['when', (i) => `2024年3月${1 + (i % 9)}日`, 'date'],
    ['Date', (i) => 20240310 + (i % 9), 'date'],
    ['who', (i) => `"Name, ${i}"`, 'text'],
    ['cabin', ['A', '', '', ''], 'sparse'],
    ['spare', [''], 'empty'],
  ])('%s', async (name, column, code) => {
    const table = await readTable(csv({ [name]: column, a: measure, y: binary }));
    expect(table.features).toEqual(['a']);
    expect(table.y).toHaveLength(40);
    expect(table.notes).toContainEqual(
      expect.objectContaining({ code, params: expect.objectContaining({ column: name }) }),
    );
  });

  test.each([
    ['hours', (i) => i + 1],
    ['x', (i) => i + 1],
    ['loan', (i) => 9000 + ((i * 977) % 5003)],
    ['paid', (i) => 9000 + ((i * 977) % 5003)],
    ['year', (i) => 1980 + i],
  ])('but not %s', async (name, column) => {
    expect((await readTable(csv({ [name]: column, a: measure, y: binary }))).features).toEqual([name, 'a']);
  });

  test('nor the first coordinate of a few typed points', async () => {
    expect([...(await readTable('1 2 0\n2 3 0\n3 1 1\n4 5 1')).x]).toEqual([1, 2, 2, 3, 3, 1, 4, 5]);
  });

  test('nor a count that is the only feature, nor one that is asked for', async () => {
    expect((await readTable(csv({ a: (i) => i + 1, y: binary }, { header: false }))).x[39]).toBe(40);
    expect((await readTable(csv({ id: (i) => i, a: measure, y: binary }), { features: [0] })).features).toEqual(['id']);
  });
});

describe('categories', () => {
  test('each level but the first by code point is an indicator', async () => {
    const table = await readTable(csv({ c: ['b', 'Z', 'a', 'None'], y: binary }));
    expect(table.features).toEqual(['c = Z', 'c = a', 'c = b']);
    expect([...table.x.slice(0, 12)]).toEqual([0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0]);
  });

  test.each([
    [
      [10, 9, 2],
      ['c = 9', 'c = 10'],
    ],
    [
      [0, 1, '3+'],
      ['c = 1', 'c = 3+'],
    ],
    [
      ['1st', '2nd', '3rd'],
      ['c = 2nd', 'c = 3rd'],
    ],
    [
      ['AA', 'Aa', 'aa'],
      ['c = Aa', 'c = aa'],
    ],
    [['oct', 'may'], ['c = oct']],
  ])('%j', async (c, features) => {
    const categorical = typeof c[2] === 'number' ? ['C'] : [];
    expect((await readTable(csv({ c, y: binary }), { categorical })).features).toEqual(features);
  });

  test('a table of words alone has its header found, or not', async () => {
    const columns = { sky: ['sun', 'rain', 'fog'], wind: ['weak', 'strong'], play: ['yes', 'yes', 'no'] };
    for (const header of [true, false])
      expect((await readTable(csv(columns, { header, length: 9 }))).y).toHaveLength(9);
  });

  test('a repeated name is told apart', async () => {
    expect((await readTable(csv({ a: measure, b: measure, y: binary }).replace('b', 'a'))).features).toEqual([
      'a',
      'a (2)',
    ]);
  });
});

describe('rows that are left out', () => {
  test.each(['', 'NA', 'n/a', 'NaN', '?', '.', '-', 'NULL', '#DIV/0!'])('%j is missing', async (gap) => {
    const text = csv({ a: except(2, gap, measure), b: measure, y: binary });
    expect(await said(text)).toContain('Left out row 2: no value in “a”.');
    expect((await readTable(text)).y).toHaveLength(39);
    expect((await readTable(text, { features: ['b'] })).y).toHaveLength(40);
  });

  test.each(['about 5', '12k', 'Infinity', '0x1F', '1e999', '1..5'])('%j is a stray', async (word) => {
    const notes = await said(`Title\n\n${csv({ a: except(7, word, measure), y: binary })}`);
    expect(notes).toContain(`Left out row 9: “a” should hold a number, but has “${word}”.`);
  });

  test('a row with too many cells', async () => {
    const notes = await said(csv({ a: except(5, '1,5', measure), y: binary }));
    expect(notes).toContain('Left out row 5: more or fewer cells than the other rows.');
  });
});
