import { describe, expect, test } from 'vitest';
import { readTable } from '../../web/table/index.ts';
import { sheetXml, workbook } from './workbooks.ts';

const names = ['hours', 'income', 'passed'];
const rows = [
  [1.5, 1200, 0],
  [-2.25, 950, 1],
  [3, 43000, 0],
  [0.125, 2500.5, 1],
  [7.5, 1000000, 1],
  [4.75, 800, 0],
];
const clean = { x: rows.flatMap((row) => row.slice(0, 2)), y: rows.map((row) => row[2]) };
const lines = (separator = ',', write = String) => rows.map((row) => row.map((v) => write(v)).join(separator));
const file = (separator = ',', write = String) => [names.join(separator), ...lines(separator, write)].join('\n');
const body = lines().join('\n');
const local = (locale) => (value) => value.toLocaleString(locale);

async function numbers(input, choices?) {
  const { x, y } = await readTable(input, choices);
  return { x: [...x], y: [...y] };
}

describe('the same table, saved in other ways', () => {
  test.each(
    Object.entries({
      semicolons: file(';'),
      tabs: file('\t'),
      spaces: file(' '),
      'aligned spaces': file(' ', (v) => String(v).padStart(9)),
      'padded cells': file(' , '),
      'full-width commas': file('，'),
      'Windows line ends': `${file().replaceAll('\n', '\r\n')}\r\n`,
      'old Mac line ends': file().replaceAll('\n', '\r'),
      'empty rows': `\n\n${file().replaceAll('\n', '\n,,\n  \n')}\n,,\n`,
      'quotes everywhere': file(',', (v) => `"${v}"`),
      'quotes after a space': file(', ', (v) => `"${v.toLocaleString('en')}"`),
      German: file(';', local('de')),
      French: file(';', local('fr')),
      Swiss: file(';', local('de-CH')),
      Swedish: file('\t', local('sv')),
      Indian: file('\t', local('en-IN')),
      'decimal commas between spaces': file(' ', (v) => String(v).replace('.', ',')),
      exponents: file(',', (v) => v.toExponential()),
      'full-width digits': file(',', (v) => String(v).replace(/\d/g, (d) => '０１２３４５６７８９'[d])),
      'accounting negatives': file(',', (v) => (v < 0 ? `(${-v})` : `${v}`)),
      'a title': `Exam results, spring term\n\n${file()}`,
      'export details': `Exported:,2024-05-01,\nRows:,6,\n,,\n${file()}`,
      comments: `# one, two, three\n% more\n${file().replace('\n3,', '\n# checked\n3,')}`,
      'a sep= line': `sep=;\n${file(';')}`,
      'group names above the header': `Inputs,,Output\n${file()}`,
      totals: `${file()}\nTotal,1048450.5,3\nSource: made up`,
      'a repeated header': file().replace('\n3,', `\n${names}\n3,`),
      'trailing separators': `${names}\n${lines().join(',\n')},`,
      'a NumPy header': `# ${file(' ')}`,
      'R row names': `${names.map((n) => `"${n}"`).join(' ')}\n${lines(' ')
        .map((l, i) => `"${i + 1}" ${l}`)
        .join('\n')}`,
      'a pandas index': `,${names}\n${lines()
        .map((l, i) => `${i},${l}`)
        .join('\n')}`,
      'a Markdown table': `\`\`\`\n|${names.join('|')}|\n|---|--:|:-:|\n|${lines('|').join('|\n|')}|\n\`\`\``,
      ARFF: `% exams\n@relation exams\n@attribute hours real\n@attribute income real\n@attribute passed {0,1}\n@data\n${body}`,
      sideways: names.map((name, j) => [name, ...rows.map((row) => row[j])].join('\t')).join('\n'),
      'sideways, beneath a title': `Results\n${names.map((name, j) => [name, ...rows.map((row) => row[j])]).join('\n')}`,
      'sideways, with totals': `${names.map((name, j) => [name, ...rows.map((row) => row[j])]).join('\n')}\nTotal,${rows.map(([a, b, y]) => a + b + y)}`,
      'Python lists': names.map((name, j) => `${name} = [${rows.map((row) => row[j])}]  # [sic]`).join('\n'),
      'a cell that starts with a quoted word': `title,${names}\n${lines()
        .map((l, i) => `${i % 2 ? `"Go" no. ${i}` : `"Go, ""${i}"" up"`},${l}`)
        .join('\n')}`,
      'a header of two rows': `Inputs,,passed\nhours,income,\n${body}`,
      'a header of two rows, after an id': `id,Inputs,,passed\n,hours,income,\n${lines()
        .map((l, i) => `${i},${l}`)
        .join('\n')}`,
      'tabs typed until it lined up': `${names.join('\t')}\n${lines('\t\t').join('\n')}`,
    }),
  )('%s', async (_, text) => {
    expect(await numbers(new TextEncoder().encode(text))).toEqual(clean);
    expect((await readTable(text)).features).toEqual(['hours', 'income']);
  });

  test.each([body, `My data\n${body}`, `# two scores, and a label\n${body}`])('with no header: %j', async (text) => {
    expect(await numbers(text)).toEqual(clean);
    expect((await readTable(text)).features).toEqual(['x₁', 'x₂']);
  });

  const [inputs, labels] = [rows.map((row) => row.slice(0, 2)), rows.map((row) => row[2])];
  const printed = (matrix) => `[${matrix.map((row) => `[${row.join('  ')} ]`).join('\n ')}]`;

  test.each(
    Object.entries({
      source: `import numpy as np\nX = np.array(${JSON.stringify(inputs)}, dtype=float)\ny = np.array([${labels}]).reshape(-1, 1)`,
      printed: printed(rows),
      'printed one after the other': `${printed(inputs)}\n[${labels.join(' ')}]`,
      tuples: `data = [\n${rows.map((row) => `(${row}),`).join('\n')}\n]`,
      'a case in each column': `X = ${JSON.stringify([0, 1].map((j) => rows.map((row) => row[j])))}\nY = [[${labels}]]`,
      'NumPy’s scalars': `[${rows.map((row) => `[${row.map((v) => `np.float64(${v})`)}]`)}]`,
    }),
  )('arrays from Python: %s', async (_, text) => expect(await numbers(text)).toEqual(clean));

  test.each([
    ['shortenedArray', '[[1 2 0]\n [2 3 1]\n ...\n [4 5 1]]'],
    ['unevenArrays', 'X = [[1, 2], [2, 3], [4, 5]]\ny = [0, 1, 1, 0]'],
  ])('but not a %s', (code, text) => expect(readTable(text)).rejects.toMatchObject({ code }));

  test('names that groups share are told apart by their group', async () => {
    const twice = rows.map(([a, b, y]) => [a, b, b, a, y]).join('\n');
    const { features } = await readTable(`May,,June,,\nhours,pay,hours,pay,passed\n${twice}`);
    expect(features).toEqual(['May hours', 'May pay', 'June hours', 'June pay']);
  });

  test('pandas’ numbered header is not a row', async () => expect(await numbers(`0,1,2\n${body}`)).toEqual(clean));

  test('names of several words, set apart by wide gaps', async () => {
    const table = await readTable(`Study hours   Family income   Passed\n${lines('    ').join('\n')}`);
    expect(table.features).toEqual(['Study hours', 'Family income']);
  });

  test('units come from a row of their own, or from the cells', async () => {
    const inCells = rows.map(([a, b, y]) => `${a} h,$${b},${y}`).join('\n');
    for (const text of [`${names}\nh,$,-\n${body}`, `${names}\n(h),[$],\n${body}`, `${names}\n${inCells}`]) {
      expect(await numbers(text)).toEqual(clean);
      expect((await readTable(text)).features).toEqual(['hours (h)', 'income ($)']);
    }
  });

  test('quoted line breaks survive the slicing of a long file', async () => {
    const long = Array.from({ length: 9000 }, (_, i) => `"note ${i},\n""goes"" on\n\nand on",${i / 8},${i % 2}`);
    const { x, y } = await readTable(`note,x1,y\n${long.join('\n')}\nlast,oops,1`);
    expect([...x]).toEqual(long.map((_, i) => i / 8));
    expect(y).toHaveLength(9000);
  });
});

describe('encodings', () => {
  const ascii = (text) => [...new TextEncoder().encode(text)];
  const withHeader = (bytes) => new Uint8Array([...bytes, ...ascii(`,b,y\n${body}`)]);

  test.each([
    ['Größe', [0x47, 0x72, 0xf6, 0xdf, 0x65]],
    ['âge €', [0xe2, 0x67, 0x65, 0x20, 0x80]],
    ['é', [0xef, 0xbb, 0xbf, 0xc3, 0xa9]],
  ])('%s', async (name, bytes) => {
    expect((await readTable(withHeader(bytes))).features[0]).toBe(name);
  });

  test.each([
    ['密度', 'gbk', [0xc3, 0xdc, 0xb6, 0xc8]],
    ['密度體重', 'big5', [0xb1, 0x4b, 0xab, 0xd7, 0xc5, 0xe9, 0xad, 0xab]],
    ['年齢・身長・体重', 'shift_jis', [...Buffer.from('944e97ee8145906792b7814591cc8f64', 'hex')]],
  ])(
    'a word or two, %s, are too few to tell: the guess is noted, and %s can be chosen',
    async (name, encoding, bytes) => {
      expect((await readTable(withHeader(bytes))).notes[0].code).toBe('encoding');
      expect((await readTable(withHeader(bytes), { encoding })).features[0]).toBe(name);
    },
  );

  test.each([
    ['Big5', ['否', '是'], ['a75f', 'ac4f']],
    ['GBK', ['否', '是'], ['b7f1', 'cac7']],
    ['Shift JIS', ['いいえ', 'はい'], ['82a282a282a6', '82cd82a2']],
  ])('%s labels are found unaided', async (_, classes, hex) => {
    const bytes = [...rows, ...rows].flatMap(([a, b, y]) => [
      ...ascii(`${a},${b},`),
      ...Buffer.from(hex[y], 'hex'),
      10,
    ]);
    expect((await readTable(new Uint8Array(bytes))).classes).toEqual(classes);
  });

  test.each(['\ufeff', ''])('UTF-16 in both orders, after %j', async (mark) => {
    const little = Buffer.from(mark + file('\t'), 'utf16le');
    expect(await numbers(little)).toEqual(clean);
    expect(await numbers(little.swap16())).toEqual(clean);
  });

  test('the first accent may come late', async () => {
    const bytes = Buffer.from(`a,y\n${'1.5,no\n2.5,no\n'.repeat(9000)}3,réussi\n4,réussi`, 'latin1');
    expect((await readTable(bytes)).classes).toEqual(['no', 'réussi']);
  });
});

describe('numbers that can be read either way', () => {
  const doubtful = 'a;y\n1.500;0\n2.250;1\n12.000;1';

  test('follow the separator’s custom, say so, and can be overruled', async () => {
    const { x, notes } = await readTable(doubtful);
    expect([...x]).toEqual([1500, 2250, 12000]);
    expect(notes[0].message).toBe('Read “1.500” (“a”, row 2) as 1500. If that is wrong, change the decimal mark.');
    expect((await numbers(doubtful, { decimal: '.' })).x).toEqual([1.5, 2.25, 12]);
  });

  test('follow the rest of their column', async () => {
    expect((await numbers(`${doubtful}\n0.5;0`)).x).toEqual([1.5, 2.25, 12, 0.5]);
    expect((await numbers('a;y\n1,500;0\n950;1\n12,000;1')).x).toEqual([1500, 950, 12000]);
  });
});

describe('workbooks', () => {
  const book = workbook({
    About: sheetXml([['Made up for a test']]),
    Data: sheetXml([['Exam results'], [], ...[names, ...rows].map((row) => [null, ...row])]),
    Small: sheetXml([names, ...rows.slice(0, 2)]),
  });

  test('the fullest sheet is read, below its title', async () => {
    expect(await numbers(book)).toEqual(clean);
    expect((await readTable(book)).notes[0].message).toBe('Read “Data”, one of 3 sheets.');
  });

  test('a chart, long instructions and a larger hidden sheet are passed over', async () => {
    const steps = Array.from({ length: 50 }, (_, i) => [i + 1, 'Read all of this before you begin the exercise.']);
    const file = workbook({
      Chart: {},
      Steps: sheetXml(steps),
      Old: { rows: sheetXml([names, ...rows, ...rows]), hidden: true },
      Data: sheetXml([names, ...rows]),
    });
    expect(await numbers(file)).toEqual(clean);
    expect((await numbers(file, { sheet: 'Old' })).y).toHaveLength(12);
  });

  test('a merged cell holds its value for each of its rows', async () => {
    const cells = [
      ['Results'],
      ['Inputs', null, 'passed'],
      ['hours', 'income'],
      ...rows.with(4, rows[4].with(2, null)),
    ];
    const file = workbook({ Data: { rows: sheetXml(cells), merged: ['A1:C1', 'A2:B2', 'C2:C3', 'C7:C8'] } });
    expect(await numbers(file)).toEqual(clean);
    expect(await readTable(file)).toMatchObject({ features: ['hours', 'income'], label: 'passed' });
  });

  test('a duration is its hours, a date is left out, and a far-off style is nothing', async () => {
    const cells = rows.map(([hours, , y], i) => [Math.abs(hours * 16) / 24, 45_000 + i, y]);
    const xml = sheetXml([['time', 'when', 'passed'], ...cells])
      .replace(/(r="A\d")>/g, '$1 s="2">')
      .replace(/(r="B\d")>/g, '$1 s="1">');
    const { x, leftOut } = await readTable(workbook({ Data: `${xml}<row r="99999"><c r="XFD99999" s="1"/></row>` }));
    expect([...x]).toEqual([24, 36, 48, 2, 120, 76]);
    expect(leftOut[0].text).toMatch(/^2023-03-152023-03-16/);
  });

  test('another can be chosen', async () => {
    for (const sheet of ['Small', 2]) expect((await numbers(book, { sheet })).y).toEqual([0, 1]);
    await expect(readTable(book, { sheet: 'None' })).rejects.toThrow('About, Data, Small');
  });
});
