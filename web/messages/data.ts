import { message } from './message.ts';

export const rows = message('Rows', '数据行', '資料列');
export const featuresShown = message('Features shown', '显示的特征', '顯示的特徵');
export const ownProbability = message('P(its class)', 'P(所属类)', 'P(所屬類)');
export const testRow = message('test', '测试', '測試');
export const wrong = message('Predicted wrongly', '预测错误', '預測錯誤');
export const cell = message<{ name: string; row: string }>(
  ({ name, row }) => `${name}, row ${row}`,
  ({ name, row }) => `第 ${row} 行的 ${name}`,
  ({ name, row }) => `第 ${row} 列的 ${name}`,
);
export const deleteRow = message<{ row: string }>(
  ({ row }) => `Delete row ${row}`,
  ({ row }) => `删除第 ${row} 行`,
  ({ row }) => `刪除第 ${row} 列`,
);

export const newCase = message('Predict a new case', '预测新样本', '預測新樣本');
export const otherLevel = message('Other', '其他', '其他');
export const addAs = message('Add as class', '添加为类别', '新增為類別');
export const addRow = message('Add row', '添加一行', '新增一列');
export const bringYourOwn = message(
  'To use your own data, drop a file on the page or paste cells from a spreadsheet.',
  '要使用自己的数据，可把文件拖到页面上，或粘贴表格中的单元格。',
  '要使用自己的資料，可把檔案拖到頁面上，或貼上試算表中的儲存格。',
);
