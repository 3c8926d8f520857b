import type english from '../en/metrics.ts';

export default {
  threshold: '阈值',
  thresholdSlider: '阈值滑块',
  rows: '评估数据',
  rowSets: {
    training: '训练集',
    test: '测试集',
  },
  againstRest: '一个类别对其余类别',
  confusionMatrix: '混淆矩阵',
  actual: '实际',
  predicted: '预测',
  outcomes: [
    ['真负例', '假正例'],
    ['假负例', '真正例'],
  ],
  accuracy: '准确率',
  rates: {
    precision: '精确率',
    recall: '召回率',
    f1: 'F1',
  },
  falsePositiveRate: '假正例率',
  roc: ({ area }) => `ROC 曲线 · AUC ${area}`,
  precisionRecall: ({ area }) => `PR 曲线 · AP ${area}`,
  curvesNote: '每条曲线遍历所有阈值，虚线表示随机猜测。AUC 和 AP（平均精确率）是曲线下的面积。',
  noCurves: '绘制曲线需要同时有该类别和其他类别的数据。',
} satisfies typeof english;
