import type english from '../en/open.ts';

export default {
  open: '打开…',
  dropHere: '放下 CSV、文本或 xlsx 文件',
  pasted: '粘贴的表格',
  reading: '正在读取',
  notOpened: ({ name, reason }) => `未能打开 ${name}。${reason}`,
  label: '标签',
  positive: '正类',
  allClasses: ({ count }) => `无：保留全部 ${count} 类`,
  formats: {
    encoding: '编码',
    sheet: '工作表',
    decimal: '小数点符号',
    header: '有表头',
  },
  roles: {
    number: '数值',
    category: '类别',
    frequency: '频数',
    unused: '不使用',
  },
  column: ({ place }) => `第 ${place} 列`,
  useOf: ({ name }) => `${name} 的用途`,
  firstRows: '前几行',
  summary: ({ kept, rows, features, classes }) =>
    `${kept === rows ? rows : `${kept} / ${rows}`} 行 · ${features} 个特征 · ${classes} 类`,
  useNone: '全部不使用',
  cancel: '取消',
  accept: '使用这些数据',
  noteCount: ({ count }) => `${count} 条读取说明`,
  standardized: '已标准化，否则下降极慢',
  credits: {
    penguins: '数据：Kristen Gorman，Palmer LTER',
    iris: '数据：Anderson；Fisher，1936',
  },
} satisfies typeof english;
