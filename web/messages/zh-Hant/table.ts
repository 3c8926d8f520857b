import { grouped } from '../../../wasm/grouped.ts';
import type english from '../en/table.ts';
import type { Column, Rows, Unknown } from '../en/table.ts';

const named = ({ column }: Column) => (typeof column === 'number' ? `第 ${column} 欄` : `「${column}」欄`);
const rowList = ({ count, rows }: Rows) => (count === 1 ? `第 ${rows} 列` : ` ${grouped(count)} 列（${rows}）`);
const leftOut = (why: string) => (p: Column) => `未使用${named(p)}：${why}。`;
const rowsLeftOut = (why: string) => (p: Rows) => `已略過${rowList(p)}：${why}。`;
const unknown = (kind: string) => (p: Unknown) => `沒有${kind}「${p.name}」。可選：${p.known}。`;

export default {
  notes: {
    encoding: (p) => `已以 ${p.encoding} 讀取。如有亂碼，請換一種編碼。`,
    sheet: (p) => `共 ${p.count} 個工作表，讀取了「${p.sheet}」。`,
    noHeader: '沒有標題列，特徵依序記為 x₁、x₂……',
    unitsRow: (p) => `第 ${p.row} 列視為各欄的單位。`,
    unit: (p) => `「${p.unit}」視為${named(p)}的單位。`,
    skipped: rowsLeftOut('標題、註解或其他文字'),
    totals: rowsLeftOut('總計'),
    ragged: rowsLeftOut('儲存格數與其他列不同'),
    renamed: (p) => `${named(p)}名稱重複，後者改稱「${p.name}」。`,
    decimal: (p) => `「${p.text}」（${named(p)}，第 ${p.row} 列）讀作 ${p.value}。如不對，請變更小數點符號。`,
    label: (p) => `以${named(p)}為標籤。`,
    labelInDoubt: (p) => `以${named(p)}為標籤。因為沒有標題列，標籤也可能是第 1 欄，請核對。`,
    frequency: (p) => `${named(p)}視為次數，各列依它重複，共 ${grouped(p.count)} 列。`,
    maybeFrequency: (p) => `${named(p)}視為特徵。若它表示每列代表的樣本數，請改設為次數。`,
    positive: (p) => `「${p.positive}」為正類（y = 1），「${p.negative}」為 y = 0。`,
    id: leftOut('它是編號或列號'),
    date: leftOut('它是日期或時間'),
    text: leftOut('它是自由文字'),
    empty: leftOut('它是空的'),
    sparse: (p) => `未使用${named(p)}：有 ${grouped(p.count)} 列缺值。`,
    constant: (p) => `${named(p)}各列都相同，對模型沒有作用。`,
    category: (p) => `${named(p)}轉為 ${p.count} 個指示變數，以「${p.baseline}」為基準。`,
    merged: (p) => `${named(p)}中的「${p.variants}」視為「${p.name}」。`,
    missing: (p) => `已略過${rowList(p)}：${named(p)}缺值。`,
    stray: (p) => `已略過${rowList(p)}：${named(p)}應為數字，卻是「${p.value}」。`,
    loneClass: (p) => `只有第 ${p.row} 列屬於「${p.value}」類，是否寫錯了？`,
    rare: (p) => `${named(p)}只有第 ${p.row} 列是「${p.value}」，是否寫錯了？`,
  },
  errors: {
    unreadable: '無法讀取。它可能是資料夾、已被更動，或超出了記憶體。',
    empty: '檔案是空的。',
    binary: '這是二進位檔案，不是文字表格。請另存為 CSV 或 xlsx。',
    notTable: '檔案不是由列與欄組成的表格。請另存為 CSV 或 xlsx。',
    oldWorkbook: '這是舊版 xls 檔案或加密檔案。請另存為無密碼的 xlsx 或 CSV。',
    notWorkbook: '這是壓縮檔，不是 xlsx 活頁簿。請先解壓縮，或另存為 CSV 或 xlsx。',
    brokenWorkbook: '活頁簿已損毀，請在試算表軟體中重新儲存。',
    openQuote: (p) => `第 ${p.row} 列的引號（"）沒有在儲存格結尾閉合。`,
    oneColumn: '只找到一欄。至少需要特徵和標籤兩欄，以逗號、分號、定位字元或空格分隔。',
    noRows: '表格至少需要兩列資料。',
    headerMismatch: (p) =>
      `標題（第 ${p.row} 列）有 ${p.names} 個名稱，資料卻有 ${p.cells} 欄。含逗號的數字需加引號，或改用分號分隔。`,
    ragged: (p) => `表格有 ${p.width} 欄，但${rowList(p)}的儲存格數不同。請檢查分隔符號。`,
    noLabel: (p) => `找不到標籤欄。需要有一欄含 2 至 ${p.limit} 個類別，如 0 和 1。`,
    oneClass: (p) => `標籤${named(p)}只有「${p.value}」一個類別，至少需要兩個。`,
    noFeatures: '沒有可作為特徵的欄。請選擇數值有變化的欄。',
    noCompleteRows: (p) => `每一列都有缺值，${named(p)}最多。`,
    labelIsFeature: (p) => `${named(p)}不能既是標籤又是特徵。`,
    notCounts: (p) => `${named(p)}不能作為次數。次數須是標籤以外的一欄非負整數。`,
    fileTooLarge: (p) => `檔案太大，上限為 ${p.limit} MB。`,
    workbookTooLarge: (p) => `活頁簿太大，解壓縮後上限為 ${p.limit} MB。請另存為 CSV。`,
    tooManyRows: (p) => `列數太多，上限為 ${grouped(p.limit)}。`,
    tooManyColumns: (p) => `欄數太多，上限為 ${grouped(p.limit)}。`,
    tooManyCells: (p) => `儲存格（列 × 欄）太多，上限為 ${grouped(p.limit)}。`,
    tooManyWeights: (p) => `這些特徵需要 ${grouped(p.count)} 個權重，上限為 ${grouped(p.limit)}。請去掉一些。`,
    tooManyClasses: (p) => `${named(p)}的值太多，不能作為標籤。類別上限為 ${p.limit}。`,
    tooManyLevels: (p) => `${named(p)}的值太多，不能作為類別特徵。權重上限為 ${grouped(p.limit)}。`,
    unknownColumn: unknown('欄'),
    unknownClass: unknown('類別'),
    unknownSheet: unknown('工作表'),
    unknownEncoding: unknown('編碼'),
  },
} satisfies typeof english;
