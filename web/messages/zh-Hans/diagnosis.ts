import type english from '../en/diagnosis.ts';

const useAlpha = ({ alpha }: { alpha: string }) => `改用 α = ${alpha}`;

export default {
  thresholdNote: ({ name, threshold }) => `概率高于 ${threshold} 时预测为 ${name}。`,
  backToHalf: '恢复为 0.5',
  statuses: {
    converged: '训练已收敛。',
    descending: '损失仍在下降。',
    unstable: '损失忽高忽低。',
    overflowed: '权重溢出了。',
  },
  overflowed: ({ iteration }) => `α 过大：第 ${iteration} 次迭代之后权重溢出了。`,
  descendingForEver: '仍在下降，但不存在最优解：各类别可以完全分开，所以损失可以不断减小。',
  theOptimum: '最优值',
  theBound: '其下界',
  findings: {
    converged: () => '已收敛：损失已降到最低。',
    descending: ({ gap, floor }) => `接近最优：最终损失比${floor}高 ${gap}。`,
    alphaTooLarge: () => 'α 太大：每一步都走过了头，损失无法稳定下来。',
    overshot: () => 'α 太大：损失曾剧烈跳动，只因各类别可以完全分开才降了下来。',
    alphaTooSmall: ({ gap, floor }) => `α 太小：下降缓慢，最终损失比${floor}高 ${gap}。`,
    tooFewIterations: ({ gap, floor, more }) =>
      `停得太早：损失比${floor}高 ${gap}。${more ? `大约还需要 ${more} 次迭代。` : ''}`,
    looseTolerance: ({ gap, floor }) => `容差让训练提前停止：损失比${floor}高 ${gap}。`,
    emptyClass: ({ empty }) => `类别“${empty}”没有任何点，它的概率可以不断减小，所以不存在最优解。`,
    badlyScaled: () => '特征的尺度悬殊或远离零点，没有哪个 α 能适合所有权重。',
    separated: () => '成功了，还有个意外：所有点都能分对，所以损失可以不断减小，不存在最优的边界。',
    quasiSeparated: () => '有些点与其他类别完全分开，所以部分权重可以无限增大，不存在最优解。',
    needsMoreTerms: () => '这条边界太简单，跟不上数据的形状。增加多项式项可以让它弯曲。',
    overfitting: () => '过拟合：模型在测试集上的表现比在训练集上差得多。',
  },
  onATable: {
    separated: '估计值不存在：这些项把各类别完全分开，权重会无限增大。可能是某一列泄露了标签，或者行数太少。',
    quasiSeparated: '部分估计值不存在：有些行与其他类别完全分开，部分权重会无限增大。',
  },
  noBetter: ({ name }) => `不过，模型的最佳猜测并不比一律回答“${name}”更准。`,
  both: (first, second) => first + second,
  byNewton: '牛顿法',
  along: (remedy, changes) => `${remedy}（${changes}）`,
  remedies: {
    lowerAlpha: useAlpha,
    raiseAlpha: useAlpha,
    moreIterations: ({ iterations }) => `迭代 ${iterations} 次`,
    dropTolerance: () => '取消容差',
    standardize: () => '标准化',
    useNewton: () => '改用牛顿法',
    addOverlap: ({ points }) => (points === 1 ? '添加一个重叠的点' : `添加 ${points} 个重叠的点`),
    addPenalty: () => '加入正则项',
    raiseDegree: ({ degree }) => `改用 ${degree} 次多项式`,
  },
  exactRefused: '这些项的精确解超出了双精度的能力。',
  noExactAnswer: '不存在：类别已被分开，权重可以无限增大。',
} satisfies typeof english;
