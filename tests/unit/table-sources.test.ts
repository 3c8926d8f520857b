import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../web/table/index.ts';

const rows = Array.from({ length: 30 }, (_, i) => [i % 2, 20 + ((i * 7) % 23), 90 + ((i * 11) % 19)]);
const shuffled = (i) => 1 + ((i * 37) % 101);
const lines = (write, separator = ',') => rows.map((row, i) => write(row, i).join(separator)).join('\n');
const clean = { x: rows.flatMap((row) => row.slice(1)), y: rows.map((row) => row[0]) };

async function read(text) {
  const { x, y, features } = await readTable(text);
  return { x: [...x], y: [...y], features };
}

describe('files that R writes', () => {
  test.each([' ', '\t', ';'])('row names out of order, parted by %j', async (separator) => {
    const text = `${['low', 'age', 'weight'].join(separator)}\n${lines((row, i) => [shuffled(i), ...row], separator)}`;
    expect(await read(text)).toEqual({ ...clean, features: ['age', 'weight'] });
  });

  test('unquoted decimal commas are not taken for row names', async () => {
    const text = `price,sold\n${lines(([y, cents], i) => [shuffled(i), cents, y])}`;
    await expect(readTable(text)).rejects.toMatchObject({ code: 'headerMismatch' });
  });

  test('a printed data frame, whose names are closer together than its cells', async () => {
    const text = `   low age weight\n${lines((row, i) => [i + 1, ...row], '   ')}`;
    expect(await read(text)).toEqual({ ...clean, features: ['age', 'weight'] });
  });
});

describe('files that Python writes', () => {
  test('pandas’ numbered columns beside an index', async () => {
    const text = `,0,1,2\n${lines(([y, ...x], i) => [i, ...x, y])}`;
    expect(await read(text)).toEqual({ ...clean, features: ['0', '1'] });
  });

  test('many numbered columns of whole numbers', async () => {
    const table = await read(`0,1,2,3,4,5,6,7,8\n${lines(([y, ...x]) => [...x, ...x, ...x, ...x, y])}`);
    expect(table.y).toEqual(clean.y);
  });

  test('a first row of 0, 1 is data where the sheet starts in its second column', async () => {
    expect((await read(`,0,1\n${lines(([y, age]) => ['', age, y])}`)).y).toEqual([1, ...clean.y]);
  });

  test('scikit-learn’s line of sizes and classes names no columns', async () => {
    const text = `30,2,small,large\n${lines(([y, ...x]) => [...x, y])}`;
    expect(await read(text)).toEqual({ ...clean, features: ['x₁', 'x₂'] });
  });
});

describe('layouts of well-known data', () => {
  test('a digit, then its pixels', async () => {
    const table = await read(lines(([y], i) => [i % 10, i % 7, y, i % 13]));
    expect(table.y).toEqual(rows.map((_, i) => i % 10));
  });

  test('a column that only one class has is left out, and the rows stay', async () => {
    const text = `hired,age,weight,salary\n${lines((row, i) => [...row, row[0] ? 900 + 7 * i : ''])}`;
    expect(await read(text)).toEqual({ ...clean, features: ['age', 'weight'] });
    expect((await readTable(text)).notes).toContainEqual(
      expect.objectContaining({ code: 'sparse', params: { column: 'salary', count: 15 } }),
    );
  });

  test.each(['身份证号', '手機號碼', '用户ID', 'phone'])('%s is an id', async (name) => {
    const text = `${name},low,age,weight\n${lines((row, i) => [13e9 + 977 * shuffled(i), ...row])}`;
    expect(await read(text)).toEqual({ ...clean, features: ['age', 'weight'] });
  });

  test('Minitab’s star is a missing value, and makes no category of a count', async () => {
    const table = await read(`children,y\n${lines(([y], i) => [i < 27 ? i % 3 : '*', y])}`);
    expect(table).toMatchObject({ features: ['children'], y: clean.y.slice(0, 27) });
  });

  test.each([
    [
      'counts with no telling names',
      'dose a b\n1.5 50 4\n1.6 52 11\n1.7 49 20\n1.8 55 37\n1.9 51 46\n2.1 53 52',
      'noLabel',
    ],
    ['LIBSVM', lines(([y, age], i) => [y ? '+1' : '-1', `1:${age}`, `2:${i % 3}`], ' '), 'notTable'],
  ])('%s is refused', (_, text, code) => expect(readTable(text)).rejects.toMatchObject({ code }));
});

test('the example in the manual prints what it says', () => {
  const example = /```js\n(.*?)```/s.exec(readFileSync('docs/data.md', 'utf8'))[1];
  const env = { ...process.env, FORCE_COLOR: '0' };
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: example, encoding: 'utf8', env });
  expect(output.split('\n')[0]).toBe(/\/\/ (.*)/.exec(example)[1]);
  expect(output).toContain('Took “passed” as the label.');
  // The last line is the optimum, where the residuals sum to nothing, plain and weighted by the hours.
  const [bias, slope] = /\[([^[]*)\]\s*$/.exec(output)[1].split(',').map(Number);
  const hours = [0.5, 1.5, 2, 3.5];
  const residuals = hours.map((x, i) => 1 / (1 + Math.exp(-bias - slope * x)) - (i % 2));
  expect(residuals.reduce((sum, r) => sum + r)).toBeCloseTo(0, 8);
  expect(residuals.reduce((sum, r, i) => sum + r * hours[i], 0)).toBeCloseTo(0, 8);
});
