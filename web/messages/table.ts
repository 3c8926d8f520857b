// What the table reader says: notes on what it did, and why it refused.
import type { ErrorParams } from '../../wasm/coded-error.ts';
import { grouped } from '../../wasm/grouped.ts';
import { type Language, type Message, message, say } from './message.ts';

type None = Record<string, never>;
/** A column's name, or else its place from 1. */
type Column = { column: string | number };
type Rows = { count: number; rows: string };
type Limit = { limit: number };

const en = ({ column }: Column) => (typeof column === 'number' ? `column ${column}` : `“${column}”`);
const En = (params: Column) => en(params).replace(/^c/, 'C');
const hans = ({ column }: Column) => (typeof column === 'number' ? `第 ${column} 列` : `“${column}”列`);
const hant = ({ column }: Column) => (typeof column === 'number' ? `第 ${column} 欄` : `「${column}」欄`);
const enRows = ({ count, rows }: Rows) => (count === 1 ? `row ${rows}` : `${grouped(count)} rows (${rows})`);
const hansRows = ({ count, rows }: Rows) => (count === 1 ? `第 ${rows} 行` : ` ${grouped(count)} 行（${rows}）`);
const hantRows = ({ count, rows }: Rows) => (count === 1 ? `第 ${rows} 列` : ` ${grouped(count)} 列（${rows}）`);

const leftOut = (english: string, simplified: string, traditional: string) =>
  message<Column>(
    (p) => `Left out ${en(p)}: ${english}.`,
    (p) => `未使用${hans(p)}：${simplified}。`,
    (p) => `未使用${hant(p)}：${traditional}。`,
  );

const rowsLeftOut = (english: string, simplified: string, traditional: string) =>
  message<Rows>(
    (p) => `Left out ${enRows(p)}: ${english}.`,
    (p) => `已略去${hansRows(p)}：${simplified}。`,
    (p) => `已略過${hantRows(p)}：${traditional}。`,
  );

export const tableNotes = {
  encoding: message<{ encoding: string }>(
    (p) => `Read the text as ${p.encoding}. If it looks wrong, choose another encoding.`,
    (p) => `已按 ${p.encoding} 读取。如有乱码，请换一种编码。`,
    (p) => `已以 ${p.encoding} 讀取。如有亂碼，請換一種編碼。`,
  ),
  sheet: message<{ sheet: string; count: number }>(
    (p) => `Read “${p.sheet}”, one of ${p.count} sheets.`,
    (p) => `共 ${p.count} 个工作表，读取了“${p.sheet}”。`,
    (p) => `共 ${p.count} 個工作表，讀取了「${p.sheet}」。`,
  ),
  noHeader: message<None>(
    'There is no header, so the features are called x₁, x₂, …',
    '没有表头，特征依次记为 x₁、x₂……',
    '沒有標題列，特徵依序記為 x₁、x₂……',
  ),
  unitsRow: message<{ row: number }>(
    (p) => `Took row ${p.row} as the columns’ units.`,
    (p) => `第 ${p.row} 行视为各列的单位。`,
    (p) => `第 ${p.row} 列視為各欄的單位。`,
  ),
  unit: message<Column & { unit: string }>(
    (p) => `Took “${p.unit}” as the unit of ${en(p)}.`,
    (p) => `“${p.unit}”视为${hans(p)}的单位。`,
    (p) => `「${p.unit}」視為${hant(p)}的單位。`,
  ),
  skipped: rowsLeftOut('titles, comments or other text', '标题、注释或其他文字', '標題、註解或其他文字'),
  totals: rowsLeftOut('totals', '汇总', '總計'),
  ragged: rowsLeftOut('more or fewer cells than the other rows', '单元格数与其他行不同', '儲存格數與其他列不同'),
  renamed: message<Column & { name: string }>(
    (p) => `Two columns are called ${en(p)}, so the later one is now “${p.name}”.`,
    (p) => `${hans(p)}重名，后者改称“${p.name}”。`,
    (p) => `${hant(p)}名稱重複，後者改稱「${p.name}」。`,
  ),
  decimal: message<Column & { text: string; row: number; value: string }>(
    (p) => `Read “${p.text}” (${en(p)}, row ${p.row}) as ${p.value}. If that is wrong, change the decimal mark.`,
    (p) => `“${p.text}”（${hans(p)}，第 ${p.row} 行）读作 ${p.value}。如不对，请更改小数点符号。`,
    (p) => `「${p.text}」（${hant(p)}，第 ${p.row} 列）讀作 ${p.value}。如不對，請變更小數點符號。`,
  ),
  label: message<Column>(
    (p) => `Took ${en(p)} as the label.`,
    (p) => `以${hans(p)}为标签。`,
    (p) => `以${hant(p)}為標籤。`,
  ),
  labelInDoubt: message<Column>(
    (p) => `Took ${en(p)} as the label, but with no header it could also be column 1. Check it.`,
    (p) => `以${hans(p)}为标签。因为没有表头，标签也可能是第 1 列，请核对。`,
    (p) => `以${hant(p)}為標籤。因為沒有標題列，標籤也可能是第 1 欄，請核對。`,
  ),
  frequency: message<Column & { count: number }>(
    (p) => `Took ${en(p)} as a count, and repeated each row that often: ${grouped(p.count)} rows in all.`,
    (p) => `${hans(p)}视为频数，各行按它重复，共 ${grouped(p.count)} 行。`,
    (p) => `${hant(p)}視為次數，各列依它重複，共 ${grouped(p.count)} 列。`,
  ),
  maybeFrequency: message<Column>(
    (p) => `Took ${en(p)} as a feature. If it says how many cases a row stands for, make it the row count.`,
    (p) => `${hans(p)}视为特征。若它表示每行代表的样本数，请改设为频数。`,
    (p) => `${hant(p)}視為特徵。若它表示每列代表的樣本數，請改設為次數。`,
  ),
  positive: message<{ positive: string; negative: string }>(
    (p) => `“${p.positive}” is the positive class (y = 1), and “${p.negative}” is y = 0.`,
    (p) => `“${p.positive}”为正类（y = 1），“${p.negative}”为 y = 0。`,
    (p) => `「${p.positive}」為正類（y = 1），「${p.negative}」為 y = 0。`,
  ),
  id: leftOut('it is an id or a row number', '它是编号或行号', '它是編號或列號'),
  date: leftOut('it holds dates or times', '它是日期或时间', '它是日期或時間'),
  text: leftOut('it is free text', '它是自由文本', '它是自由文字'),
  empty: leftOut('it is empty', '它是空的', '它是空的'),
  sparse: message<Column & { count: number }>(
    (p) => `Left out ${en(p)}: it has no value in ${grouped(p.count)} row${p.count === 1 ? '' : 's'}.`,
    (p) => `未使用${hans(p)}：有 ${grouped(p.count)} 行缺值。`,
    (p) => `未使用${hant(p)}：有 ${grouped(p.count)} 列缺值。`,
  ),
  constant: message<Column>(
    (p) => `${En(p)} is the same in every row, so it tells the model nothing.`,
    (p) => `${hans(p)}各行都相同，对模型没有作用。`,
    (p) => `${hant(p)}各列都相同，對模型沒有作用。`,
  ),
  category: message<Column & { count: number; baseline: string }>(
    (p) => `${En(p)} became ${p.count} indicator${p.count === 1 ? '' : 's'}, with “${p.baseline}” as the baseline.`,
    (p) => `${hans(p)}转为 ${p.count} 个指示变量，以“${p.baseline}”为基准。`,
    (p) => `${hant(p)}轉為 ${p.count} 個指示變數，以「${p.baseline}」為基準。`,
  ),
  merged: message<Column & { name: string; variants: string }>(
    (p) => `In ${en(p)}, read “${p.variants}” as “${p.name}”.`,
    (p) => `${hans(p)}中的“${p.variants}”视为“${p.name}”。`,
    (p) => `${hant(p)}中的「${p.variants}」視為「${p.name}」。`,
  ),
  missing: message<Column & Rows>(
    (p) => `Left out ${enRows(p)}: no value in ${en(p)}.`,
    (p) => `已略去${hansRows(p)}：${hans(p)}缺值。`,
    (p) => `已略過${hantRows(p)}：${hant(p)}缺值。`,
  ),
  stray: message<Column & Rows & { value: string }>(
    (p) => `Left out ${enRows(p)}: ${en(p)} should hold a number, but has “${p.value}”.`,
    (p) => `已略去${hansRows(p)}：${hans(p)}应为数字，却是“${p.value}”。`,
    (p) => `已略過${hantRows(p)}：${hant(p)}應為數字，卻是「${p.value}」。`,
  ),
  loneClass: message<{ value: string; row: number }>(
    (p) => `Only row ${p.row} has the class “${p.value}”. Is it a slip?`,
    (p) => `只有第 ${p.row} 行属于“${p.value}”类，是否写错了？`,
    (p) => `只有第 ${p.row} 列屬於「${p.value}」類，是否寫錯了？`,
  ),
  rare: message<Column & { value: string; row: number }>(
    (p) => `Only row ${p.row} has “${p.value}” in ${en(p)}. Is it a slip?`,
    (p) => `${hans(p)}只有第 ${p.row} 行是“${p.value}”，是否写错了？`,
    (p) => `${hant(p)}只有第 ${p.row} 列是「${p.value}」，是否寫錯了？`,
  ),
};

const unknown = (english: string, simplified: string, traditional: string) =>
  message<{ name: string; known: string }>(
    (p) => `There is no ${english} “${p.name}”. Choose from: ${p.known}.`,
    (p) => `没有${simplified}“${p.name}”。可选：${p.known}。`,
    (p) => `沒有${traditional}「${p.name}」。可選：${p.known}。`,
  );

export const tableErrors = {
  unreadable: message<None>(
    'It could not be read. It may be a folder, or have changed, or be too large for the memory.',
    '无法读取。它可能是文件夹、已被改动，或超出了内存。',
    '無法讀取。它可能是資料夾、已被更動，或超出了記憶體。',
  ),
  empty: message<None>('The file is empty.', '文件是空的。', '檔案是空的。'),
  binary: message<None>(
    'The file is binary, not a table of text. Save the data as CSV or xlsx.',
    '这是二进制文件，不是文本表格。请另存为 CSV 或 xlsx。',
    '這是二進位檔案，不是文字表格。請另存為 CSV 或 xlsx。',
  ),
  notTable: message<None>(
    'The file is not a table of rows and columns. Save the data as CSV or xlsx.',
    '文件不是由行和列组成的表格。请另存为 CSV 或 xlsx。',
    '檔案不是由列與欄組成的表格。請另存為 CSV 或 xlsx。',
  ),
  oldWorkbook: message<None>(
    'This is an old xls file, or one with a password. Save it as xlsx with no password, or as CSV.',
    '这是旧版 xls 文件或加密文件。请另存为无密码的 xlsx 或 CSV。',
    '這是舊版 xls 檔案或加密檔案。請另存為無密碼的 xlsx 或 CSV。',
  ),
  notWorkbook: message<None>(
    'This is a zip archive, but not an xlsx workbook. Unpack it, or save the data as CSV or xlsx.',
    '这是压缩包，不是 xlsx 工作簿。请先解压，或另存为 CSV 或 xlsx。',
    '這是壓縮檔，不是 xlsx 活頁簿。請先解壓縮，或另存為 CSV 或 xlsx。',
  ),
  brokenWorkbook: message<None>(
    'The workbook is damaged. Save it again from the spreadsheet.',
    '工作簿已损坏，请在表格软件中重新保存。',
    '活頁簿已損毀，請在試算表軟體中重新儲存。',
  ),
  openQuote: message<{ row: number }>(
    (p) => `A quote (") in row ${p.row} is not closed at the end of its cell.`,
    (p) => `第 ${p.row} 行的引号（"）没有在单元格末尾闭合。`,
    (p) => `第 ${p.row} 列的引號（"）沒有在儲存格結尾閉合。`,
  ),
  oneColumn: message<None>(
    'Found only one column. A feature and a label are needed, with commas, semicolons, tabs or spaces between.',
    '只找到一列。至少需要特征和标签两列，以逗号、分号、制表符或空格分隔。',
    '只找到一欄。至少需要特徵和標籤兩欄，以逗號、分號、定位字元或空格分隔。',
  ),
  noRows: message<None>(
    'The table needs at least two rows of data.',
    '表格至少需要两行数据。',
    '表格至少需要兩列資料。',
  ),
  headerMismatch: message<{ row: number; names: number; cells: number }>(
    (p) =>
      `The header (row ${p.row}) has ${p.names} names, but the rows have ${p.cells} cells. Numbers with commas in them need quotes, or semicolons between the cells.`,
    (p) => `表头（第 ${p.row} 行）有 ${p.names} 个名称，数据却有 ${p.cells} 列。含逗号的数字需加引号，或改用分号分隔。`,
    (p) => `標題（第 ${p.row} 列）有 ${p.names} 個名稱，資料卻有 ${p.cells} 欄。含逗號的數字需加引號，或改用分號分隔。`,
  ),
  ragged: message<Rows & { width: number }>(
    (p) => `The table has ${p.width} columns, but ${enRows(p)} had more or fewer cells. Check the separators.`,
    (p) => `表格有 ${p.width} 列，但${hansRows(p)}的单元格数不同。请检查分隔符。`,
    (p) => `表格有 ${p.width} 欄，但${hantRows(p)}的儲存格數不同。請檢查分隔符號。`,
  ),
  noLabel: message<Limit>(
    (p) => `No column looks like a label. One of them must hold from 2 to ${p.limit} classes, such as 0 and 1.`,
    (p) => `找不到标签列。需要有一列含 2 至 ${p.limit} 个类别，如 0 和 1。`,
    (p) => `找不到標籤欄。需要有一欄含 2 至 ${p.limit} 個類別，如 0 和 1。`,
  ),
  oneClass: message<Column & { value: string }>(
    (p) => `The label, ${en(p)}, has only one class, “${p.value}”. At least two are needed.`,
    (p) => `标签${hans(p)}只有“${p.value}”一个类别，至少需要两个。`,
    (p) => `標籤${hant(p)}只有「${p.value}」一個類別，至少需要兩個。`,
  ),
  noFeatures: message<None>(
    'No column is left to be a feature. Choose one that varies from row to row.',
    '没有可用作特征的列。请选择取值有变化的列。',
    '沒有可作為特徵的欄。請選擇數值有變化的欄。',
  ),
  noCompleteRows: message<Column>(
    (p) => `Every row has a missing value, most often in ${en(p)}.`,
    (p) => `每一行都有缺值，${hans(p)}最多。`,
    (p) => `每一列都有缺值，${hant(p)}最多。`,
  ),
  labelIsFeature: message<Column>(
    (p) => `${En(p)} cannot be both the label and a feature.`,
    (p) => `${hans(p)}不能既是标签又是特征。`,
    (p) => `${hant(p)}不能既是標籤又是特徵。`,
  ),
  notCounts: message<Column>(
    (p) => `${En(p)} cannot count the cases. That takes whole numbers, none below 0, in a column besides the label.`,
    (p) => `${hans(p)}不能作为频数。频数须是标签以外的一列非负整数。`,
    (p) => `${hant(p)}不能作為次數。次數須是標籤以外的一欄非負整數。`,
  ),
  fileTooLarge: message<Limit>(
    (p) => `The file is too large. The limit is ${p.limit} MB.`,
    (p) => `文件太大，上限为 ${p.limit} MB。`,
    (p) => `檔案太大，上限為 ${p.limit} MB。`,
  ),
  workbookTooLarge: message<Limit>(
    (p) => `The workbook is too large: unpacked, the limit is ${p.limit} MB. Save the sheet as CSV.`,
    (p) => `工作簿太大，解压后上限为 ${p.limit} MB。请另存为 CSV。`,
    (p) => `活頁簿太大，解壓縮後上限為 ${p.limit} MB。請另存為 CSV。`,
  ),
  tooManyRows: message<Limit>(
    (p) => `The table has too many rows. The limit is ${grouped(p.limit)}.`,
    (p) => `行数太多，上限为 ${grouped(p.limit)}。`,
    (p) => `列數太多，上限為 ${grouped(p.limit)}。`,
  ),
  tooManyColumns: message<Limit>(
    (p) => `The table has too many columns. The limit is ${grouped(p.limit)}.`,
    (p) => `列数太多，上限为 ${grouped(p.limit)}。`,
    (p) => `欄數太多，上限為 ${grouped(p.limit)}。`,
  ),
  tooManyCells: message<Limit>(
    (p) => `The table has too many cells (rows × columns). The limit is ${grouped(p.limit)}.`,
    (p) => `单元格（行 × 列）太多，上限为 ${grouped(p.limit)}。`,
    (p) => `儲存格（列 × 欄）太多，上限為 ${grouped(p.limit)}。`,
  ),
  tooManyWeights: message<Limit & { count: number }>(
    (p) => `These features need ${grouped(p.count)} weights, and the limit is ${grouped(p.limit)}. Leave some out.`,
    (p) => `这些特征需要 ${grouped(p.count)} 个权重，上限为 ${grouped(p.limit)}。请去掉一些。`,
    (p) => `這些特徵需要 ${grouped(p.count)} 個權重，上限為 ${grouped(p.limit)}。請去掉一些。`,
  ),
  tooManyClasses: message<Column & Limit>(
    (p) => `${En(p)} has too many values to be the label. The limit is ${p.limit} classes.`,
    (p) => `${hans(p)}取值太多，不能作为标签。类别上限为 ${p.limit}。`,
    (p) => `${hant(p)}的值太多，不能作為標籤。類別上限為 ${p.limit}。`,
  ),
  tooManyLevels: message<Column & Limit>(
    (p) => `${En(p)} has too many values to be a category. The limit is ${grouped(p.limit)} weights.`,
    (p) => `${hans(p)}取值太多，不能作为类别特征。权重上限为 ${grouped(p.limit)}。`,
    (p) => `${hant(p)}的值太多，不能作為類別特徵。權重上限為 ${grouped(p.limit)}。`,
  ),
  unknownColumn: unknown('column', '列', '欄'),
  unknownClass: unknown('class', '类别', '類別'),
  unknownSheet: unknown('sheet', '工作表', '工作表'),
  unknownEncoding: unknown('encoding', '编码', '編碼'),
};

type Coded = { code: string; params: ErrorParams };
const sayFrom =
  (wordings: object) =>
  (language: Language, { code, params }: Coded) =>
    say(language, (wordings as Record<string, Message<ErrorParams>>)[code], params);

export const sayTableNote = sayFrom(tableNotes);
export const sayTableError = sayFrom(tableErrors);
