import type { Optimizer } from '../../wasm/types/problem.ts';
import type { LabSettings } from '../scenario/scenario.ts';
import { type Message, message } from './message.ts';
import { alpha, iterations } from './run.ts';

export const more = message('More settings', '更多设置', '更多設定');
export const model = message('Model', '模型', '模型');
export const training = message('Training', '训练', '訓練');
export const data = message('Generated data', '生成的数据', '產生的資料');

export const names: Record<keyof LabSettings, Message> = {
  alpha,
  iterations,
  degree: message('Degree', '多项式次数', '多項式次數'),
  penalty: message('Penalty', '正则项', '正則項'),
  lambda: message('Strength λ', '强度 λ', '強度 λ'),
  standardize: message('Standardise', '标准化', '標準化'),
  optimizer: message('Optimiser', '优化器', '最佳化器'),
  batchSize: message('Batch size', '批量大小', '批次大小'),
  reduction: message('Objective', '目标函数', '目標函數'),
  initial: message('Starting weights', '初始权重', '初始權重'),
  seed: message('Seed', '随机种子', '亂數種子'),
  testFraction: message('Test share', '测试集比例', '測試集比例'),
  splitSeed: message('Split seed', '划分种子', '切分種子'),
  tolerance: message('Tolerance', '容差', '容許誤差'),
};

export const optimizers: Record<Optimizer, Message> = {
  batch: message('Batch', '批量下降', '批次下降'),
  stochastic: message('Stochastic', '随机下降', '隨機下降'),
  momentum: message('Momentum', '动量法', '動量法'),
  adam: message('Adam', 'Adam', 'Adam'),
  newton: message('Newton', '牛顿法', '牛頓法'),
};
export const penalties = {
  l2: message('L2 (ridge)', 'L2（岭）', 'L2（脊）'),
  l1: message('L1 (lasso)', 'L1（套索）', 'L1（套索）'),
};
export const reductions = {
  mean: message('Mean loss', '平均损失', '平均損失'),
  sum: message('Summed loss', '总损失', '總損失'),
};
export const starts = {
  zeros: message('Zeros', '全零', '全零'),
  ones: message('Ones', '全一', '全一'),
  random: message('Random', '随机', '隨機'),
};
export const typedStart = message('Your own', '自定义', '自訂');
export const typeWeights = message('Type them…', '输入权重…', '輸入權重…');
export const noTest = message('None', '无', '無');
export const showExact = message('Show exact answer', '显示精确解', '顯示精確解');

export const standardized = message('Standardised', '已标准化', '已標準化');
export const raw = message('Raw terms', '未标准化', '未標準化');
export const standardizedPenalty = message(
  'The penalty now acts on the standardised weights, so the optimum differs from a textbook’s.',
  '正则项现在作用于标准化后的权重，因此最优解与教材中的不同。',
  '正則項現在作用於標準化後的權重，因此最佳解與課本中的不同。',
);
export const useRawTerms = message('Use raw terms', '使用原始各项', '使用原始各項');

export const size = message('Points', '点数', '點數');
export const noise = message('Noise', '噪声', '雜訊');
export const newSample = message('New sample', '重新抽样', '重新抽樣');

export const iterationCount = message<{ count: string }>(
  ({ count }) => `${count} ${count === '1' ? 'iteration' : 'iterations'}`,
  ({ count }) => `${count} 次迭代`,
  ({ count }) => `${count} 次迭代`,
);
export const startingFrom = message<{ start: string }>(
  ({ start }) => `Start: ${start}`,
  ({ start }) => `起点：${start}`,
  ({ start }) => `起點：${start}`,
);
