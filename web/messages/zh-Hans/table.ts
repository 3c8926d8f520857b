import { grouped } from '../../../wasm/grouped.ts';
import type english from '../en/table.ts';
import type { Column, Rows, Unknown } from '../en/table.ts';

const named = ({ column }: Column) => (typeof column === 'number' ? `第 ${column} 列` : `“${column}”列`);
const rowList = ({ count, rows }: Rows) => (count === 1 ? `第 ${rows} 行` : ` ${grouped(count)} 行（${rows}）`);
const leftOut = (why: string) => (p: Column) => `未使用${named(p)}：${why}。`;
const rowsLeftOut = (why: string) => (p: Rows) => `已略去${rowList(p)}：${why}。`;
const unknown = (kind: string) => (p: Unknown) => `没有${kind}“${p.name}”。可选：${p.known}。`;

export default {
  notes: {
    encoding: (p) => `已按 ${p.encoding} 读取。如有乱码，请换一种编码。`,
    sheet: (p) => `共 ${p.count} 个工作表，读取了“${p.sheet}”。`,
    noHeader: '没有表头，特征依次记为 x₁、x₂……',
    unitsRow: (p) => `第 ${p.row} 行视为各列的单位。`,
    unit: (p) => `“${p.unit}”视为${named(p)}的单位。`,
    skipped: rowsLeftOut('标题、注释或其他文字'),
    totals: rowsLeftOut('汇总'),
    ragged: rowsLeftOut('单元格数与其他行不同'),
    renamed: (p) => `${named(p)}重名，后者改称“${p.name}”。`,
    decimal: (p) => `“${p.text}”（${named(p)}，第 ${p.row} 行）读作 ${p.value}。如不对，请更改小数点符号。`,
    label: (p) => `以${named(p)}为标签。`,
    labelInDoubt: (p) => `以${named(p)}为标签。因为没有表头，标签也可能是第 1 列，请核对。`,
    frequency: (p) => `${named(p)}视为频数，各行按它重复，共 ${grouped(p.count)} 行。`,
    maybeFrequency: (p) => `${named(p)}视为特征。若它表示每行代表的样本数，请改设为频数。`,
    positive: (p) => `“${p.positive}”为正类（y = 1），“${p.negative}”为 y = 0。`,
    id: leftOut('它是编号或行号'),
    date: leftOut('它是日期或时间'),
    text: leftOut('它是自由文本'),
    empty: leftOut('它是空的'),
    sparse: (p) => `未使用${named(p)}：有 ${grouped(p.count)} 行缺值。`,
    constant: (p) => `${named(p)}各行都相同，对模型没有作用。`,
    category: (p) => `${named(p)}转为 ${p.count} 个指示变量，以“${p.baseline}”为基准。`,
    merged: (p) => `${named(p)}中的“${p.variants}”视为“${p.name}”。`,
    missing: (p) => `已略去${rowList(p)}：${named(p)}缺值。`,
    stray: (p) => `已略去${rowList(p)}：${named(p)}应为数字，却是“${p.value}”。`,
    loneClass: (p) => `只有第 ${p.row} 行属于“${p.value}”类，是否写错了？`,
    rare: (p) => `${named(p)}只有第 ${p.row} 行是“${p.value}”，是否写错了？`,
  },
  errors: {
    unreadable: '无法读取。它可能是文件夹、已被改动，或超出了内存。',
    empty: '文件是空的。',
    binary: '这是二进制文件，不是文本表格。请另存为 CSV 或 xlsx。',
    notTable: '文件不是由行和列组成的表格。请另存为 CSV 或 xlsx。',
    oldWorkbook: '这是旧版 xls 文件或加密文件。请另存为无密码的 xlsx 或 CSV。',
    notWorkbook: '这是压缩包，不是 xlsx 工作簿。请先解压，或另存为 CSV 或 xlsx。',
    brokenWorkbook: '工作簿已损坏，请在表格软件中重新保存。',
    openQuote: (p) => `第 ${p.row} 行的引号（"）没有在单元格末尾闭合。`,
    oneColumn: '只找到一列。至少需要特征和标签两列，以逗号、分号、制表符或空格分隔。',
    noRows: '表格至少需要两行数据。',
    headerMismatch: (p) =>
      `表头（第 ${p.row} 行）有 ${p.names} 个名称，数据却有 ${p.cells} 列。含逗号的数字需加引号，或改用分号分隔。`,
    ragged: (p) => `表格有 ${p.width} 列，但${rowList(p)}的单元格数不同。请检查分隔符。`,
    noLabel: (p) => `找不到标签列。需要有一列含 2 至 ${p.limit} 个类别，如 0 和 1。`,
    oneClass: (p) => `标签${named(p)}只有“${p.value}”一个类别，至少需要两个。`,
    noFeatures: '没有可用作特征的列。请选择取值有变化的列。',
    noCompleteRows: (p) => `每一行都有缺值，${named(p)}最多。`,
    labelIsFeature: (p) => `${named(p)}不能既是标签又是特征。`,
    notCounts: (p) => `${named(p)}不能作为频数。频数须是标签以外的一列非负整数。`,
    fileTooLarge: (p) => `文件太大，上限为 ${p.limit} MB。`,
    workbookTooLarge: (p) => `工作簿太大，解压后上限为 ${p.limit} MB。请另存为 CSV。`,
    tooManyRows: (p) => `行数太多，上限为 ${grouped(p.limit)}。`,
    tooManyColumns: (p) => `列数太多，上限为 ${grouped(p.limit)}。`,
    tooManyCells: (p) => `单元格（行 × 列）太多，上限为 ${grouped(p.limit)}。`,
    tooManyWeights: (p) => `这些特征需要 ${grouped(p.count)} 个权重，上限为 ${grouped(p.limit)}。请去掉一些。`,
    tooManyClasses: (p) => `${named(p)}取值太多，不能作为标签。类别上限为 ${p.limit}。`,
    tooManyLevels: (p) => `${named(p)}取值太多，不能作为类别特征。权重上限为 ${grouped(p.limit)}。`,
    unknownColumn: unknown('列'),
    unknownClass: unknown('类别'),
    unknownSheet: unknown('工作表'),
    unknownEncoding: unknown('编码'),
  },
} satisfies typeof english;
