import type english from '../en/data.ts';

export default {
  rows: '資料列',
  featuresShown: '顯示的特徵',
  readOnly: '唯讀。',
  unlock: '解鎖',
  ownProbability: 'P(所屬類)',
  testRow: '測試',
  wrong: '預測錯誤',
  cell: ({ name, row }) => `第 ${row} 列的 ${name}`,
  sortBy: ({ name }) => `依 ${name} 排序`,
  baselineOf: ({ name }) => `${name} 的基準水準`,
  against: ({ level }) => `對比 ${level}`,
  levelCount: ({ count }) => `${count} 個值，依類別堆疊`,
  spread: ({ least, most }) => `從 ${least} 到 ${most}，依類別堆疊`,
  noPrediction: '模型的某一項（如對數或平方根）在這個樣本上沒有值。',
  deleteRow: ({ row }) => `刪除第 ${row} 列`,
  newCase: '預測新樣本',
  otherLevel: '其他',
  addAs: '新增為類別',
  addRow: '新增一列',
  bringYourOwn: '要使用自己的資料，可把檔案拖到頁面上，或貼上試算表中的儲存格。',
} satisfies typeof english;
