import type english from '../en/data.ts';

export default {
  rows: '数据行',
  featuresShown: '显示的特征',
  readOnly: '只读。',
  unlock: '解锁',
  ownProbability: 'P(所属类)',
  testRow: '测试',
  wrong: '预测错误',
  cell: ({ name, row }) => `第 ${row} 行的 ${name}`,
  sortBy: ({ name }) => `按 ${name} 排序`,
  baselineOf: ({ name }) => `${name} 的基准水平`,
  against: ({ level }) => `对比 ${level}`,
  levelCount: ({ count }) => `${count} 个取值，按类别堆叠`,
  spread: ({ least, most }) => `从 ${least} 到 ${most}，按类别堆叠`,
  noPrediction: '模型的某一项（如对数或平方根）在这个样本上没有值。',
  deleteRow: ({ row }) => `删除第 ${row} 行`,
  newCase: '预测新样本',
  otherLevel: '其他',
  addAs: '添加为类别',
  addRow: '添加一行',
  bringYourOwn: '要使用自己的数据，可把文件拖到页面上，或粘贴表格中的单元格。',
} satisfies typeof english;
