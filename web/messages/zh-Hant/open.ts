import type english from '../en/open.ts';

export default {
  open: '開啟…',
  dropHere: '放下 CSV、文字或 xlsx 檔案',
  pasted: '貼上的表格',
  reading: '正在讀取',
  notOpened: ({ name, reason }) => `未能開啟 ${name}。${reason}`,
  label: '標籤',
  positive: '正類',
  allClasses: ({ count }) => `無：保留全部 ${count} 類`,
  formats: {
    encoding: '編碼',
    sheet: '工作表',
    decimal: '小數點符號',
    header: '有標題列',
  },
  roles: {
    number: '數值',
    category: '類別',
    frequency: '次數',
    unused: '不使用',
  },
  column: ({ place }) => `第 ${place} 欄`,
  useOf: ({ name }) => `${name} 的用途`,
  firstRows: '前幾列',
  summary: ({ kept, rows, features, classes }) =>
    `${kept === rows ? rows : `${kept} / ${rows}`} 列 · ${features} 個特徵 · ${classes} 類`,
  useNone: '全部不使用',
  cancel: '取消',
  accept: '使用這些資料',
  noteCount: ({ count }) => `${count} 則讀取說明`,
  standardized: '已標準化，否則下降極慢',
  credits: {
    penguins: '資料：Kristen Gorman，Palmer LTER',
    iris: '資料：Anderson；Fisher，1936',
  },
} satisfies typeof english;
