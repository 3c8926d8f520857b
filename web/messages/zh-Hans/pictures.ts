import type english from '../en/pictures.ts';

export default {
  picture: '视图',
  kinds: { score: '得分', slice: '切片', points: '散点', probability: '概率' },
  against: '横轴',
  by: '分组',
  noGroups: '不分组',
  axes: {
    score: '得分 z',
    residue: '得分之外的差异',
    logOdds: ({ name }) => `${name} 的对数几率`,
    lead: ({ name }) => `z(${name}) − 其余最高的 z`,
    difference: ({ name, other }) => `z(${name}) − z(${other})`,
  },
  otherClasses: '其他类别',
  exact: '各点按完整模型的得分排列，边界是精确的。',
  focused: ({ name }) => `在线的右侧，完整模型预测为 ${name}。可在上方选择其他类别。`,
  othersElsewhere: '横轴为某一列时，才显示固定的训练和精确解。',
  pinned: ({ name }) => `已固定：${name}`,
  zeroScores: '权重全为零时，每个得分都是 0。播放训练过程，即可看到各类别逐渐分开。',
  wholeSlice: '模型没有用到其他特征，所以这幅图是精确的。',
  misplaced: ({ points, all, share }) => `这个切片把 ${all} 个点中的 ${points} 个（${share}）画在了与预测不符的区域。`,
  heldAt: ({ values }) => `它假定其他特征取均值${values && `（${values}）`}。`,
  othersHeld: '其他特征取平均值',
  bins: '圆是观测到的比例，越大行数越多。',
  binsAndHeld: '圆是观测到的比例。曲线假定其他列取均值。',
  pile: ({ rows, classes }) => `此处共有 ${rows} 行：${classes}`,
  smallerTerms: ({ terms }) => `${terms}\u00a0个较小的项`,
  largestTerms: '写出的是训练结束时按标准化单位最大的几项。',
  keysToZoom: '方向键移动 · + − F 缩放和显示全部',
  key: {
    score: ['得分 z', '一行各项的加权和，点随训练而移动'],
    residue: ['高度', '得分相同的行之间最主要的差异，不影响预测'],
    bin: ['圆', '附近训练行中观测到的比例，越大行数越多'],
    rug: ['短线', '各行数据：属于该类别的在上，其余在下'],
    beside: ['虚线', '固定的模型，或精确解'],
    glow: ['光晕', '与另一类别完全分开的行'],
    pile: ['大标记', '重合的行，大小表示行数，按类别分块'],
  },
  spoken: {
    sides: ({ name, points, all, across }) =>
      `各点按${across} 排列。${all} 个点中有 ${points} 个在竖直边界的右侧，模型在那里预测为 ${name}。`,
    plane: '各点按得分排列，分为三个区域。',
    region: ({ name, points }) => `${name} 的区域有 ${points} 个点。`,
    curve: (of) =>
      `${of.group && `${of.group} 时，`}${of.up} 从 ${of.across} = ${of.from} 处的 ${of.first} 变到 ${of.to} 处的 ${of.last}。`,
  },
} satisfies typeof english;
