import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CodedError } from '../../wasm/coded-error.ts';
import { sayCoded } from '../../web/messages/coded.ts';
import { catalogues, languages } from '../../web/messages/index.ts';
import { readTable } from '../../web/table/index.ts';
import { sheetXml, workbook } from './workbooks.ts';

const good = 'a,b,y\n1.5,2,0\n2.5,1,1\n0.5,7,1\n4,3,0\n';
const book = workbook({ Data: sheetXml(good.split('\n').map((line) => line.split(','))) });
const outcome = (file, choices?) =>
  readTable(file, choices).then(
    () => 'read',
    (error) => error.code ?? error,
  );

describe('a file that cannot be used says why', () => {
  test.each([
    ['empty', new Uint8Array()],
    ['empty', ' \n,,\n'],
    ['binary', Uint8Array.from({ length: 999 }, (_, i) => (i * i * 31 + i) % 251)],
    ['notTable', '{"x": [[1, 2], [3, 4]],\n"y": [0, 1]}'],
    ['notTable', '<!doctype html>\n<p>1, 2'],
    ['oldWorkbook', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1])],
    ['notWorkbook', zipSync({ 'data.csv': strToU8(good) })],
    ['brokenWorkbook', book.slice(0, -40)],
    ['brokenWorkbook', workbook({ Far: '<row r="2000000"><c r="A2000000"><v>1</v></c></row>' })],
    ['empty', workbook({ Far: '<row r="4000000000"/>' })],
    ['tooManyCells', workbook({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
    ['openQuote', `${good}"3,4,1\n5,6,0`],
    ['oneColumn', 'a\n1\n2\n'],
    ['noRows', 'a,b,y\n'],
    ['headerMismatch', 'a,b,y\n1,5,2,25,0\n2,5,1,75,1\n0,5,7,5,1'],
    ['noLabel', 'a,b\n1.5,2.5\n3.5,4.5\n5.5,6.5'],
    ['oneClass', good.replaceAll(',0\n', ',1\n')],
    ['noFeatures', 'id,y\n7,0\n3,1\n9,1\n4,0'],
  ])('%s', async (code, file) => expect(await outcome(file)).toBe(code));

  test.each([
    [{ label: 'z' }, 'There is no column “z”. Choose from: a, b, y.'],
    [{ features: [7] }, 'no column “7”'],
    [{ label: 'y', features: ['a', 'y'] }, '“y” cannot be both'],
    [{ positive: 'maybe' }, 'no class “maybe”'],
    [{ encoding: 'klingon' }, 'no encoding “klingon”'],
    [{ lable: 'y' }, 'no choice “lable”'],
    [{ features: 'a' }, '“features”'],
  ])('%j', (choices, message) => expect(readTable(strToU8(good), choices)).rejects.toThrow(message));

  test('reading reports progress, and can be cancelled', async () => {
    const [controller, seen] = [new AbortController(), []];
    const onProgress = (fraction) => seen.push(fraction) === 2 && controller.abort();
    const reading = readTable('1.5,0\n2.5,1\n'.repeat(100_000), {}, { signal: controller.signal, onProgress });
    await expect(reading).rejects.toThrow('abort');
    expect(seen).toHaveLength(2);
    expect(seen[1]).toBeGreaterThan(seen[0]);
  });
});

test.each(['zh-Hans', 'zh-Hant'])('no English remains in why a file was not opened, in %s', (language) => {
  const { table, errors } = catalogues[language];
  const params = new Proxy({}, { get: () => 7 });
  const said = [
    ...Object.keys(table.errors).map((code) => sayCoded(table.errors, { code, params })),
    errors.notJson({ reason: "Expected ',' or '}' after property value in JSON at position 9 (line 2 column 3)" }),
    errors.notFetched({ url: '/', reason: 'Failed to fetch' }),
    errors.badField({ path: 'x', expected: '(number | Array)', received: 'Object' }),
  ];
  expect(said.join().replace(/CSV|JSON|xlsx?|Python|np\.savetxt/g, '')).not.toMatch(/[a-z]{3}/i);
  expect(said.at(-3)).toContain('第 2 行');
});

describe('each limit, just under and just over', () => {
  const classes = (count) => Array.from({ length: 3 * count }, (_, i) => `${i / 7},${i % count}`).join('\n');
  const wide = (count) => [0, 1, 0, 1].map((y, i) => `${`${i}.5,`.repeat(count - 1)}${y}`).join('\n');
  const long = (count) => `a,y\n${'5,0\n7,1\n'.repeat(count >> 1)}${'5,1\n'.repeat(count % 2)}`;
  const levels = (count) => Array.from({ length: count }, (_, i) => `${i % 500},${i % 2}`).join('\n');

  test.each([
    ['tooManyClasses', classes, 20, { label: 1 }],
    ['tooManyWeights', wide, 1000, {}],
    ['tooManyColumns', wide, 2000, { features: [0] }],
    ['tooManyRows', long, 1_000_000, {}],
    ['tooManyCells', levels, 100_000, { categorical: [0] }],
  ])('%s', async (code, make, limit, choices) => {
    expect(await outcome(make(limit), choices)).toBe('read');
    expect(await outcome(make(limit + 1), choices)).toBe(code);
  });

  test('fileTooLarge', async () => {
    expect(await outcome(new Uint8Array(200_000_000))).toBe('binary');
    expect(await outcome(new Uint8Array(200_000_001))).toBe('fileTooLarge');
  });

  test('workbookTooLarge, before it is unpacked', async () => {
    const bomb = zipSync({ 'xl/workbook.xml': new Uint8Array(200_000_001) }, { level: 1 });
    expect(await outcome(bomb)).toBe('workbookTooLarge');
  });
});

describe('fuzzing', () => {
  const settings = { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

  async function givesTableOrReason(file, choices = {}) {
    const result = await readTable(file, choices).catch((error) => error);
    if (result instanceof Error && !(result instanceof CodedError)) throw result;
    for (const language of languages) {
      const said = result.notes?.map((note) => sayCoded(catalogues[language].table.notes, note)) ?? [
        sayCoded(catalogues[language].table.errors, result),
      ];
      expect(said.join()).not.toMatch(/undefined|\[object/);
    }
    if (result instanceof CodedError) return false;
    const { x, y, features, classes, rowNumbers } = result;
    expect(rowNumbers).toHaveLength(y.length);
    expect(x.length).toBe(y.length * features.length);
    expect(x.every(Number.isFinite)).toBe(true);
    expect(new Set(y)).toEqual(new Set(classes.keys()));
    return true;
  }

  /** The share of the inputs that gave a table. Refusing them all would prove nothing. */
  async function shareRead(inputs) {
    const read = [];
    const property = fc.asyncProperty(inputs, async ([file, choices]) => {
      read.push(await givesTableOrReason(file, choices));
    });
    await fc.assert(property, settings);
    return read.filter(Boolean).length / read.length;
  }

  const damaged = (bytes) =>
    fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 6 }).map((edits) => {
      const copy = bytes.slice();
      for (const [at, byte] of edits) copy[at] = byte;
      return copy;
    });
  const cell = fc.constantFrom(
    ...'0|1|1|2.5|1,234|1.234|-|NA|||yes|No|"|"a,b"|#|%|5 kg|Total|1/2/2024|id|y|是|__proto__|---'.split('|'),
  );
  const choices = fc.record(
    {
      label: fc.nat(3),
      features: fc.array(fc.nat(3)),
      categorical: fc.array(fc.nat(2), { maxLength: 1 }),
      header: fc.boolean(),
      positive: cell,
      sideways: fc.boolean(),
      missing: fc.constant('fill'),
    },
    { requiredKeys: [] },
  );

  test('any bytes give a table or a reason', async () => {
    expect(await shareRead(fc.tuple(fc.uint8Array({ size: 'medium' })))).toBeLessThan(0.1);
  });

  test.each([
    ['text', strToU8(good + good.slice(6).repeat(5)), 0.5],
    ['workbook', workbook({ Data: sheetXml(good.split('\n').map((line) => line.split(','))) }, 0), 0.2],
    ['array', strToU8('X = np.array([[1.5, 2], [2.5, 1], [0.5, 7], [4, 3]])\ny = np.array([0, 1, 1, 0])'), 0.2],
  ])('a damaged %s is often still read', async (_, bytes, least) => {
    expect(await shareRead(fc.tuple(damaged(bytes)))).toBeGreaterThan(least);
  });

  test('any mixture of awkward cells and choices', async () => {
    const grid = fc
      .integer({ min: 2, max: 5 })
      .chain((w) => fc.array(fc.array(cell, { minLength: w - (w % 2), maxLength: w })));
    const text = fc
      .tuple(grid, fc.constantFrom(',', ';', '\t', ' '))
      .map(([rows, s]) => rows.map((r) => r.join(s)).join('\n'));
    expect(await shareRead(fc.tuple(text, fc.oneof(fc.constant({}), choices)))).toBeGreaterThan(0.05);
  });

  test('one damaged row costs that row, and no other', () => {
    const rows = Array.from({ length: 40 }, (_, i) => [((i * 37) % 101) / 8, ((i * 11) % 43) / 4, i % 2]);
    const junk = fc.constantFrom('', 'NA', 'oops', '1,2,3', '12k', '#REF!', '"so" so');
    const property = fc.asyncProperty(fc.nat(39), fc.nat(1), junk, async (row, column, text) => {
      const lines = rows.map((cells, i) => cells.map((value, j) => (i === row && j === column ? text : value)));
      const { x, y, rowNumbers } = await readTable(['a,b,y', ...lines].join('\n'));
      const read = Array.from(y, (label, i) => [rowNumbers[i], x[2 * i], x[2 * i + 1], label]);
      expect(read).toEqual(rows.map((cells, i) => [i + 2, ...cells]).toSpliced(row, 1));
    });
    return fc.assert(property, { ...settings, numRuns: 150 });
  });

  test('any numbers come back exactly, in any dialect', () => {
    const value = fc.double({ noNaN: true, noDefaultInfinity: true }).map((v) => v + 0);
    const dialect = fc.constantFrom([',', '.'], [';', '.'], [';', ','], ['\t', ','], [' ', '.'], [' ', ',']);
    const property = fc.asyncProperty(
      fc.array(fc.tuple(value, value)),
      dialect,
      fc.boolean(),
      async (more, [separator, mark], header) => {
        const points = [[0.5, -0.25], [-7.75, 0.5], ...more];
        const lines = points.map((point, i) =>
          [...point, i % 2].map((v) => String(v).replace('.', mark)).join(separator),
        );
        const table = await readTable([...(header ? [['a', 'b', 'y'].join(separator)] : []), ...lines].join('\n'), {
          label: 2,
        });
        expect([...table.x]).toEqual(points.flat());
      },
    );
    return fc.assert(property, settings);
  });
});
