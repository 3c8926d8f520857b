import { message } from './message.ts';

export const alpha = message('Learning rate α', '学习率 α', '學習率 α');
export const alphaSlider = message('α slider', 'α 滑块', 'α 滑桿');
export const iterations = message('Iterations', '迭代次数', '迭代次數');
export const iterationSlider = message('Iteration count slider', '迭代滑块', '迭代滑桿');
export const newtonIgnoresAlpha = message(
  'Newton’s method chooses its own step, and ignores α.',
  '牛顿法自行确定步长，不使用 α。',
  '牛頓法自行決定步長，不使用 α。',
);

export const playback = message('Playback', '回放', '播放控制');
export const playhead = message('Playhead', '播放位置', '播放位置');
export const play = message('Play', '播放', '播放');
export const pause = message('Pause', '暂停', '暫停');
export const toStart = message('Go to the start', '回到起点', '回到起點');
export const stepBack = message('Step back', '后退一步', '後退一步');
export const stepForward = message('Step forward', '前进一步', '前進一步');
export const training = message('Training', '训练中', '訓練中');

export const loss = message('Loss', '损失', '損失');
export const lossByIteration = message('Loss by iteration', '损失随迭代的变化', '損失隨迭代的變化');
export const lossChart = message<{ first: string; last: string }>(
  ({ first, last }) => `Loss curve, from ${first} to ${last}`,
  ({ first, last }) => `损失曲线，从 ${first} 到 ${last}`,
  ({ first, last }) => `損失曲線，從 ${first} 到 ${last}`,
);
export const logScale = message('Log scale', '对数刻度', '對數刻度');
export const zoomLoss = message('Magnify the curve', '放大曲线', '放大曲線');
export const wholeRun = message('Show the whole run', '显示整个过程', '顯示整個過程');
export const optimum = message('optimum', '最优值', '最佳值');
export const test = message('test', '测试', '測試');
export const onTestRows = message('Test rows:', '测试集：', '測試集：');
export const correct = message<{ share: string }>(
  ({ share }) => `${share} correct`,
  ({ share }) => `准确率 ${share}`,
  ({ share }) => `準確率 ${share}`,
);
export const spokenResult = message<{ iteration: number; loss: string; share: string }>(
  ({ iteration, loss, share }) =>
    `At iteration ${iteration} the loss is ${loss}, and ${share} of the points are right.`,
  ({ iteration, loss, share }) => `第 ${iteration} 次迭代时损失为 ${loss}，准确率 ${share}。`,
  ({ iteration, loss, share }) => `第 ${iteration} 次迭代時損失為 ${loss}，準確率 ${share}。`,
);

export const exact = message('Exact', '精确解', '精確解');
export const converged = message('Converged', '已收敛', '已收斂');
export const notConverged = message('Not converged', '未收敛', '未收斂');
export const working = message('Working it out…', '正在求解…', '正在求解…');
export const noExactAnswer = message(
  'There is none: the classes are separated, so the weights can grow for ever.',
  '不存在：类别已被分开，权重可以无限增大。',
  '不存在：類別已被分開，權重可以無限增大。',
);

export const pin = message('Pin this run', '固定这次训练', '釘選這次訓練');
export const pinsFull = message('Four runs are pinned', '已固定四次训练', '已釘選四次訓練');
export const pinnedRuns = message('Pinned runs', '已固定的训练', '已釘選的訓練');
export const unpin = message<{ label: string }>(
  ({ label }) => `Unpin ${label}`,
  ({ label }) => `取消固定 ${label}`,
  ({ label }) => `取消釘選 ${label}`,
);
