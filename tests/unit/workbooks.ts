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

/** The smallest xlsx file that holds these sheets, each given as the XML of its rows. */
export function workbook(sheets: Record<string, string>): Uint8Array {
  const entries = Object.entries(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const list = entries.map(([name], i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`);
  const links = entries.map((_, i) => `<Relationship Id="r${i}" Type="${type}" Target="worksheets/s${i}.xml"/>`);
  const parts = [
    ['xl/workbook.xml', `<workbook><sheets>${list.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...entries.map(([, xml], i) => [`xl/worksheets/s${i}.xml`, `<worksheet><sheetData>${xml}</sheetData></worksheet>`]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
