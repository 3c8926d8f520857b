import { message } from './message.ts';

export const needsPoints = message('Add some points first.', '请先添加一些点。', '請先新增一些點。');
export const showing = message('Weights shown', '显示的权重', '顯示的權重');
export const term = message('Term', '项', '項');
export const bias = message('Bias', '偏置', '偏差');
export const gradient = message('Gradient', '梯度', '梯度');
export const atIteration = message<{ iteration: string }>(
  ({ iteration }) => `At step ${iteration}`,
  ({ iteration }) => `第 ${iteration} 步`,
  ({ iteration }) => `第 ${iteration} 步`,
);
export const weightOf = message<{ name: string }>(
  ({ name }) => `Weight of ${name}`,
  ({ name }) => `${name} 的权重`,
  ({ name }) => `${name} 的權重`,
);
export const meanLoss = message('Mean loss', '平均损失', '平均損失');
export const summedLoss = message('summed', '总和', '總和');
export const typeHint = message(
  'Type over a weight to see its boundary, loss and gradient. The run then starts from there.',
  '改写任一权重，即可看到对应的边界、损失和梯度。训练随后从那里开始。',
  '改寫任一權重，即可看到對應的邊界、損失和梯度。訓練隨後從那裡開始。',
);
export const backToZeros = message('Start from zeros', '从全零开始', '從全零開始');
export const weightPaths = message('Weights by iteration', '权重随迭代的变化', '權重隨迭代的變化');

export const theOptimum = message('The optimum', '最优解', '最佳解');
export const optimumLoss = message('Loss', '损失', '損失');
export const fitFigures = message<{ deviance: string; nullDeviance: string; aic: string }>(
  ({ deviance, nullDeviance, aic }) => `· deviance ${deviance} (null ${nullDeviance}) · AIC ${aic}`,
  ({ deviance, nullDeviance, aic }) => `· 偏差 ${deviance}（零模型 ${nullDeviance}）· AIC ${aic}`,
  ({ deviance, nullDeviance, aic }) => `· 離差 ${deviance}（虛無模型 ${nullDeviance}）· AIC ${aic}`,
);
export const estimate = message('Weight', '权重', '權重');
export const standardError = message('Std. error', '标准误', '標準誤');
export const interval = message('95% interval', '95% 置信区间', '95% 信賴區間');
export const oddsRatio = message('Odds ratio', '优势比', '勝算比');
export const notEstimable = message(
  'Cannot be estimated: constant, or a repeat of other terms',
  '无法估计：它是常数，或与其他项重复',
  '無法估計：它是常數，或與其他項重複',
);
export const noOptimum = message(
  'No finite optimum exists: the classes are separated, so larger weights always do better. A penalty would give one.',
  '不存在有限的最优解：类别已被分开，权重越大损失越小。加入正则项后才有最优解。',
  '不存在有限的最佳解：類別已被分開，權重越大損失越小。加入正則項後才有最佳解。',
);
export const noInference = message(
  'Standard errors and p-values are given for two classes with no penalty.',
  '只有二分类且不加正则项时，才给出标准误和 p 值。',
  '只有二元分類且不加正則項時，才提供標準誤和 p 值。',
);
