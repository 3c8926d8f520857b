import type { DiagnosisCode, RemedyCode } from '../../wasm/types/diagnosis.ts';
import type { Status } from '../../wasm/types/run.ts';
import { type Message, message } from './message.ts';

export const statuses: Record<Status, Message> = {
  converged: message('The run has converged.', '训练已收敛。', '訓練已收斂。'),
  descending: message('The loss is still descending.', '损失仍在下降。', '損失仍在下降。'),
  unstable: message('The loss keeps rising and falling.', '损失忽高忽低。', '損失忽高忽低。'),
  overflowed: message('The weights overflowed.', '权重溢出了。', '權重溢位了。'),
};

export const overflowed = message<{ iteration: string }>(
  ({ iteration }) => `α is far too large: the weights overflowed after iteration ${iteration}.`,
  ({ iteration }) => `α 过大：第 ${iteration} 次迭代之后权重溢出了。`,
  ({ iteration }) => `α 過大：第 ${iteration} 次迭代之後權重溢位了。`,
);

export const descendingForEver = message(
  'Still descending, with no optimum to reach: the classes can be separated, so the loss can shrink for ever.',
  '仍在下降，但不存在最优解：各类别可以完全分开，所以损失可以不断减小。',
  '仍在下降，但不存在最佳解：各類別可以完全分開，所以損失可以不斷減小。',
);

export const theOptimum = message('the optimum', '最优值', '最佳值');
/** Separated classes have no optimum, only a loss that is approached. */
export const theBound = message('the least that it can approach', '其下界', '其下界');

export const findings: Record<DiagnosisCode, Message<{ gap: string; floor: string; more: string | null }>> = {
  converged: message(
    'Converged: this is as low as the loss can go.',
    '已收敛：损失已降到最低。',
    '已收斂：損失已降到最低。',
  ),
  descending: message(
    ({ gap, floor }) => `Nearly there: the run ends ${gap} above ${floor}.`,
    ({ gap, floor }) => `接近最优：最终损失比${floor}高 ${gap}。`,
    ({ gap, floor }) => `接近最佳：最終損失比${floor}高 ${gap}。`,
  ),
  alphaTooLarge: message(
    'α is too large: the steps overshoot, so the loss never settles.',
    'α 太大：每一步都走过了头，损失无法稳定下来。',
    'α 太大：每一步都走過了頭，損失無法穩定下來。',
  ),
  alphaTooSmall: message(
    ({ gap, floor }) => `α is too small: the run crawls, and ends ${gap} above ${floor}.`,
    ({ gap, floor }) => `α 太小：下降缓慢，最终损失比${floor}高 ${gap}。`,
    ({ gap, floor }) => `α 太小：下降緩慢，最終損失比${floor}高 ${gap}。`,
  ),
  tooFewIterations: message(
    ({ gap, floor, more }) =>
      `Stopped too soon, ${gap} above ${floor}.${more ? ` It needs about ${more} more iterations.` : ''}`,
    ({ gap, floor, more }) => `停得太早：损失比${floor}高 ${gap}。${more ? `大约还需要 ${more} 次迭代。` : ''}`,
    ({ gap, floor, more }) => `停得太早：損失比${floor}高 ${gap}。${more ? `大約還需要 ${more} 次迭代。` : ''}`,
  ),
  badlyScaled: message(
    'The features are badly scaled or far from zero, so no one α suits every weight.',
    '特征的尺度悬殊或远离零点，没有哪个 α 能适合所有权重。',
    '特徵的尺度懸殊或遠離零點，沒有哪個 α 能適合所有權重。',
  ),
  separated: message(
    'Success, and a surprise: every point can be right, so the loss can shrink for ever and no best boundary exists.',
    '成功了，还有个意外：所有点都能分对，所以损失可以不断减小，不存在最优的边界。',
    '成功了，還有個意外：所有點都能分對，所以損失可以不斷減小，不存在最佳的邊界。',
  ),
  quasiSeparated: message(
    'Some points stand wholly apart from the other class, so some weights can grow for ever and no best ones exist.',
    '有些点与其他类别完全分开，所以部分权重可以无限增大，不存在最优解。',
    '有些點與其他類別完全分開，所以部分權重可以無限增大，不存在最佳解。',
  ),
  needsMoreTerms: message(
    'This boundary is too simple for the pattern. More terms would let it bend.',
    '这条边界太简单，跟不上数据的形状。增加多项式项可以让它弯曲。',
    '這條邊界太簡單，跟不上資料的形狀。增加多項式項可以讓它彎曲。',
  ),
  overfitting: message(
    'Overfitting: the model does much worse on the test rows than on those it trained on.',
    '过拟合：模型在测试集上的表现比在训练集上差得多。',
    '過度擬合：模型在測試集上的表現比在訓練集上差得多。',
  ),
};

const useAlpha = message<{ alpha: string }>(
  ({ alpha }) => `Use α = ${alpha}`,
  ({ alpha }) => `改用 α = ${alpha}`,
  ({ alpha }) => `改用 α = ${alpha}`,
);

export const remedies: Record<RemedyCode, Message<{ alpha: string; iterations: string; degree: number }>> = {
  lowerAlpha: useAlpha,
  raiseAlpha: useAlpha,
  moreIterations: message(
    ({ iterations }) => `Run ${iterations} steps`,
    ({ iterations }) => `迭代 ${iterations} 次`,
    ({ iterations }) => `迭代 ${iterations} 次`,
  ),
  standardize: message('Standardise', '标准化', '標準化'),
  useNewton: message('Use Newton’s method', '改用牛顿法', '改用牛頓法'),
  addOverlap: message('Add an overlapping point', '添加一个重叠的点', '新增一個重疊的點'),
  addPenalty: message('Add a penalty', '加入正则项', '加入正則項'),
  raiseDegree: message(
    ({ degree }) => `Use degree ${degree}`,
    ({ degree }) => `改用 ${degree} 次多项式`,
    ({ degree }) => `改用 ${degree} 次多項式`,
  ),
};
