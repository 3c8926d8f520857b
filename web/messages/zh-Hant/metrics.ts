import type english from '../en/metrics.ts';

export default {
  threshold: '閾值',
  thresholdSlider: '閾值滑桿',
  rows: '評估資料',
  rowSets: {
    training: '訓練集',
    test: '測試集',
  },
  againstRest: '一個類別對其餘類別',
  confusionMatrix: '混淆矩陣',
  actual: '實際',
  predicted: '預測',
  outcomes: [
    ['真陰性', '偽陽性'],
    ['偽陰性', '真陽性'],
  ],
  accuracy: '準確率',
  rates: {
    precision: '精確率',
    recall: '召回率',
    f1: 'F1',
  },
  falsePositiveRate: '偽陽性率',
  roc: ({ area }) => `ROC 曲線 · AUC ${area}`,
  precisionRecall: ({ area }) => `PR 曲線 · AP ${area}`,
  curvesNote: '每條曲線涵蓋所有閾值，虛線表示隨機猜測。AUC 和 AP（平均精確率）是曲線下的面積。',
  noCurves: '繪製曲線需要同時有該類別和其他類別的資料。',
} satisfies typeof english;
