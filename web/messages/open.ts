import { type Message, message } from './message.ts';

export const open = message('Open…', '打开…', '開啟…');
export const dropHere = message(
  'Drop a CSV, text or xlsx file',
  '放下 CSV、文本或 xlsx 文件',
  '放下 CSV、文字或 xlsx 檔案',
);
export const pasted = message('Pasted table', '粘贴的表格', '貼上的表格');
export const reading = message('Reading', '正在读取', '正在讀取');
export const notOpened = message<{ name: string; reason: string }>(
  ({ name, reason }) => `${name} was not opened. ${reason}`,
  ({ name, reason }) => `未能打开 ${name}。${reason}`,
  ({ name, reason }) => `未能開啟 ${name}。${reason}`,
);

export const label = message('Label', '标签', '標籤');
export const positive = message('Positive class', '正类', '正類');
export const allClasses = message<{ count: number }>(
  ({ count }) => `None: keep all ${count}`,
  ({ count }) => `无：保留全部 ${count} 类`,
  ({ count }) => `無：保留全部 ${count} 類`,
);
export const formats = {
  encoding: message('Encoding', '编码', '編碼'),
  sheet: message('Sheet', '工作表', '工作表'),
  decimal: message('Decimal mark', '小数点符号', '小數點符號'),
  header: message('Has a header', '有表头', '有標題列'),
};
export const roles = {
  number: message('Number', '数值', '數值'),
  category: message('Category', '类别', '類別'),
  frequency: message('Row count', '频数', '次數'),
  unused: message('Left out', '不使用', '不使用'),
};
export const column = message<{ place: number }>(
  ({ place }) => `Column ${place}`,
  ({ place }) => `第 ${place} 列`,
  ({ place }) => `第 ${place} 欄`,
);
export const useOf = message<{ name: string }>(
  ({ name }) => `Use of ${name}`,
  ({ name }) => `${name} 的用途`,
  ({ name }) => `${name} 的用途`,
);
export const firstRows = message('The first rows', '前几行', '前幾列');
export const summary = message<{ kept: string; rows: string; features: number; classes: number }>(
  ({ kept, rows, features, classes }) =>
    `${kept === rows ? rows : `${kept} of ${rows}`} rows · ${features} feature${features === 1 ? '' : 's'} · ${classes} classes`,
  ({ kept, rows, features, classes }) =>
    `${kept === rows ? rows : `${kept} / ${rows}`} 行 · ${features} 个特征 · ${classes} 类`,
  ({ kept, rows, features, classes }) =>
    `${kept === rows ? rows : `${kept} / ${rows}`} 列 · ${features} 個特徵 · ${classes} 類`,
);
export const useNone = message('Leave all out', '全部不使用', '全部不使用');
export const cancel = message('Cancel', '取消', '取消');
export const accept = message('Use this data', '使用这些数据', '使用這些資料');

export const noteCount = message<{ count: number }>(
  ({ count }) => `${count} note${count === 1 ? '' : 's'} on reading it`,
  ({ count }) => `${count} 条读取说明`,
  ({ count }) => `${count} 則讀取說明`,
);
export const standardized = message(
  'Standardised, or descent would crawl',
  '已标准化，否则下降极慢',
  '已標準化，否則下降極慢',
);
export const credits: Record<string, Message | undefined> = {
  penguins: message(
    'Data: Kristen Gorman, Palmer LTER',
    '数据：Kristen Gorman，Palmer LTER',
    '資料：Kristen Gorman，Palmer LTER',
  ),
  iris: message('Data: Anderson; Fisher, 1936', '数据：Anderson；Fisher，1936', '資料：Anderson；Fisher，1936'),
};
