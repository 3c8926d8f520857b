import { message } from './message.ts';

export const exportButton = message('Export', '导出', '匯出');
export const pictures = message('Pictures for slides (PNG)', '幻灯片用图（PNG）', '投影片用圖（PNG）');
export const tables = message('Tables (CSV)', '表格（CSV）', '表格（CSV）');
export const code = message('Code', '代码', '程式碼');
export const waitForRun = message(
  'Tables and code follow when the run ends.',
  '训练结束后即可导出表格和代码。',
  '訓練結束後即可匯出表格和程式碼。',
);
export const save = message<{ name: string }>(
  ({ name }) => `Save ${name}`,
  ({ name }) => `保存 ${name}`,
  ({ name }) => `儲存 ${name}`,
);

export const predictions = message<{ iteration: string }>(
  ({ iteration }) => `Data with predictions at step ${iteration}`,
  ({ iteration }) => `数据及第 ${iteration} 步的预测`,
  ({ iteration }) => `資料及第 ${iteration} 步的預測`,
);
export const history = message('Loss and weights by iteration', '各次迭代的损失和权重', '各次迭代的損失和權重');
export const predicted = message('predicted', '预测', '預測');
export const isTestRow = message('test row', '测试行', '測試列');
export const iteration = message('iteration', '迭代', '迭代');
export const loss = message('loss', '损失', '損失');
export const testLoss = message('test loss', '测试损失', '測試損失');

export const copyCode = message('Copy as code', '复制代码', '複製程式碼');
export const saveRows = message<{ name: string }>(
  ({ name }) => `Save ${name}, which it reads`,
  ({ name }) => `保存它要读取的 ${name}`,
  ({ name }) => `儲存它要讀取的 ${name}`,
);
export const thisDescent = message(
  'Repeats this run, step for step.',
  '重现这次下降的每一步。',
  '重現這次下降的每一步。',
);
export const thisOptimum = message('Finds the exact optimum.', '求出精确的最优解。', '求出精確的最佳解。');
export const unstableRun = message(
  'This run is unstable, so rounding alone can lead the script elsewhere.',
  '这次训练不稳定，仅舍入误差就可能让脚本得到不同结果。',
  '這次訓練不穩定，僅捨入誤差就可能讓程式得到不同結果。',
);
export const noOptimum = message(
  'These classes have no finite optimum, so the script’s weights will mean nothing. Add a penalty first.',
  '这些数据没有有限的最优解，脚本给出的权重没有意义。请先加上正则项。',
  '這些資料沒有有限的最佳解，程式給出的權重沒有意義。請先加上正則項。',
);
