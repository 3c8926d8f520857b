import { strToU8, zipSync } from 'fflate';

type Cell = string | number | null;

const cell = (value: Cell, address: string) =>
  typeof value === 'string'
    ? `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
    : `<c r="${address}">${value === null ? '' : `<v>${value}</v>`}</c>`;

export const sheetXml = (rows: Cell[][]) =>
  rows
    .map((row, i) => `<row r="${i + 1}">${row.map((v, j) => cell(v, `${'ABCDEFGH'[j]}${i + 1}`)).join('')}</row>`)
    .join('');

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The XML of a sheet's rows, perhaps with more about the sheet. One with no rows at all is a chart. */
type Sheet = string | { rows?: string; hidden?: boolean; merged?: string[] };

/** Style 1 shows a date, and style 2 a duration. */
const STYLES = `<styleSheet><cellXfs>${[0, 14, 46].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

/** The smallest xlsx file that holds these sheets. */
export function workbook(named: Record<string, Sheet>, level: 0 | 6 = 6): Uint8Array {
  const sheets = Object.entries(named).map(([name, sheet]) => ({
    name,
    ...(typeof sheet === 'string' ? { rows: sheet } : sheet),
  }));
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const list = sheets.map(
    ({ name, hidden }, i) =>
      `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"${hidden ? ' state="hidden"' : ''}/>`,
  );
  const links = sheets.map(({ rows }, i) =>
    link(`r${i}`, rows === undefined ? 'chartsheet' : 'worksheet', `s${i}.xml`),
  );
  const parts = [
    ['[Content_Types].xml', '<Types/>'],
    ['_rels/.rels', `<Relationships>${link('r', 'officeDocument', 'xl/workbook.xml')}</Relationships>`],
    ['xl/workbook.xml', `<workbook><sheets>${list.join('')}</sheets></workbook>`],
    ['xl/styles.xml', STYLES],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${links.join('')}${link('s', 'styles', 'styles.xml')}</Relationships>`,
    ],
    ...sheets.map(({ rows, merged = [] }, i) => {
      const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
      const xml =
        rows === undefined ? '<chartsheet/>' : `<worksheet><sheetData>${rows}</sheetData>${merges}</worksheet>`;
      return [`xl/s${i}.xml`, xml];
    }),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), { level });
}
