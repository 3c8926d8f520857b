import { message } from './message.ts';

export const sampled = message<{ rows: string; all: string }>(
  ({ rows, all }) => `Estimated from a random ${rows} of the ${all} training rows.`,
  ({ rows, all }) => `根据 ${all} 行训练数据中随机抽取的 ${rows} 行估算。`,
  ({ rows, all }) => `根據 ${all} 筆訓練資料中隨機抽取的 ${rows} 筆估算。`,
);
export const needsTwoClasses = message(
  'Add points of two classes first.',
  '请先添加两个类别的点。',
  '請先新增兩個類別的點。',
);

export const alphaMap = message('α map', 'α 图', 'α 圖');
export const alphaMapNote = message(
  'The worst of the last ten losses at each α.',
  '每个 α 下最后十个损失中最大的一个。',
  '每個 α 下最後十個損失中最大的一個。',
);
export const zones = {
  slow: message('slow', '太慢', '太慢'),
  good: message('good', '合适', '合適'),
  unstable: message('unstable', '不稳定', '不穩定'),
};
export const goodRange = message<{ from: string; to: string }>(
  ({ from, to }) => (from === to ? `Good at ${from}.` : `Good from ${from} to ${to}.`),
  ({ from, to }) => (from === to ? `${from} 合适。` : `${from} 到 ${to} 合适。`),
  ({ from, to }) => (from === to ? `${from} 合適。` : `${from} 到 ${to} 合適。`),
);
export const noGoodRange = message(
  'None gets near the optimum in this many iterations.',
  '在这个迭代次数内，没有一个能接近最优值。',
  '在這個迭代次數內，沒有一個能接近最佳值。',
);

export const landscape = message<{ across: string; up: string }>(
  ({ across, up }) => `Loss contours and the run’s path. Across: ${across}. Up: ${up}.`,
  ({ across, up }) => `损失等高线与训练路径。横轴：${across}。纵轴：${up}。`,
  ({ across, up }) => `損失等高線與訓練路徑。橫軸：${across}。縱軸：${up}。`,
);
export const start = message('start', '起点', '起點');
export const startHandle = message('Starting weights', '初始权重', '初始權重');
export const startHint = message(
  'Drag the start, or move it with the arrow keys, to descend from there.',
  '拖动起点，或用方向键移动它，即可从那里开始下降。',
  '拖曳起點，或用方向鍵移動它，即可從那裡開始下降。',
);
export const othersAt = message('Other weights at', '其余权重取自', '其餘權重取自');
export const anchors = {
  optimum: message('the optimum', '最优解', '最佳解'),
  end: message('the run’s end', '训练终点', '訓練終點'),
  playhead: message('the playhead', '播放位置', '播放位置'),
};
export const sliceNote = message<{ values: string }>(
  ({ values }) => `This is the slice where ${values}; the path is the run’s shadow on it.`,
  ({ values }) => `这是 ${values} 处的切片，路径是训练过程在其上的投影。`,
  ({ values }) => `這是 ${values} 處的切片，路徑是訓練過程在其上的投影。`,
);

export const threshold = message('Threshold', '阈值', '閾值');
export const thresholdSlider = message('Threshold slider', '阈值滑块', '閾值滑桿');
export const thresholdNote = message<{ name: string; threshold: string }>(
  ({ name, threshold }) => `Predicts ${name} where its probability is above ${threshold}.`,
  ({ name, threshold }) => `概率高于 ${threshold} 时预测为 ${name}。`,
  ({ name, threshold }) => `機率高於 ${threshold} 時預測為 ${name}。`,
);
export const backToHalf = message('Back to 0.5', '恢复为 0.5', '恢復為 0.5');
export const rows = message('Measured on', '评估数据', '評估資料');
export const rowSets = {
  training: message('Training rows', '训练集', '訓練集'),
  test: message('Test rows', '测试集', '測試集'),
};
export const againstRest = message('One class against the rest', '一个类别对其余类别', '一個類別對其餘類別');
export const confusionMatrix = message('Confusion matrix', '混淆矩阵', '混淆矩陣');
export const actual = message('Actual', '实际', '實際');
export const predicted = message('Predicted', '预测', '預測');
/** By actual class, then by predicted class. */
export const outcomes = [
  [message('true negative', '真负例', '真陰性'), message('false positive', '假正例', '偽陽性')],
  [message('false negative', '假负例', '偽陰性'), message('true positive', '真正例', '真陽性')],
];
export const accuracy = message('Accuracy', '准确率', '準確率');
export const rates = {
  precision: message('Precision', '精确率', '精確率'),
  recall: message('Recall', '召回率', '召回率'),
  f1: message('F1', 'F1', 'F1'),
};
export const falsePositiveRate = message('False positive rate', '假正例率', '偽陽性率');
export const roc = message<{ area: string }>(
  ({ area }) => `ROC · AUC ${area}`,
  ({ area }) => `ROC 曲线 · AUC ${area}`,
  ({ area }) => `ROC 曲線 · AUC ${area}`,
);
export const precisionRecall = message<{ area: string }>(
  ({ area }) => `Precision–recall · AP ${area}`,
  ({ area }) => `PR 曲线 · AP ${area}`,
  ({ area }) => `PR 曲線 · AP ${area}`,
);
export const curvesNote = message(
  'Each curve runs through every threshold, and the dashed lines are guessing. AUC and AP (average precision) are the areas beneath.',
  '每条曲线遍历所有阈值，虚线表示随机猜测。AUC 和 AP（平均精确率）是曲线下的面积。',
  '每條曲線涵蓋所有閾值，虛線表示隨機猜測。AUC 和 AP（平均精確率）是曲線下的面積。',
);
export const noCurves = message(
  'The curves need rows both in and out of the class.',
  '绘制曲线需要同时有该类别和其他类别的数据。',
  '繪製曲線需要同時有該類別和其他類別的資料。',
);
