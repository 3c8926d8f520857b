export default {
  threshold: 'Threshold',
  thresholdSlider: 'Threshold slider',
  rows: 'Measured on',
  rowSets: {
    training: 'Training rows',
    test: 'Test rows',
  },
  againstRest: 'One class against the rest',
  confusionMatrix: 'Confusion matrix',
  actual: 'Actual',
  predicted: 'Predicted',
  /** By actual class, then by predicted class. */
  outcomes: [
    ['true negative', 'false positive'],
    ['false negative', 'true positive'],
  ],
  accuracy: 'Accuracy',
  rates: {
    precision: 'Precision',
    recall: 'Recall',
    f1: 'F1',
  },
  falsePositiveRate: 'False positive rate',
  roc: ({ area }: { area: string }) => `ROC · AUC ${area}`,
  precisionRecall: ({ area }: { area: string }) => `Precision–recall · AP ${area}`,
  curvesNote:
    'Each curve runs through every threshold, and the dashed lines are guessing. AUC and AP (average precision) are the areas beneath.',
  noCurves: 'The curves need rows both in and out of the class.',
};
