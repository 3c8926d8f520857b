import type english from '../en/diagnosis.ts';

const useAlpha = ({ alpha }: { alpha: string }) => `改用 α = ${alpha}`;

export default {
  thresholdNote: ({ name, threshold }) => `機率高於 ${threshold} 時預測為 ${name}。`,
  backToHalf: '恢復為 0.5',
  statuses: {
    converged: '訓練已收斂。',
    descending: '損失仍在下降。',
    unstable: '損失忽高忽低。',
    overflowed: '權重溢位了。',
  },
  overflowed: ({ iteration }) => `α 過大：第 ${iteration} 次迭代之後權重溢位了。`,
  descendingForEver: '仍在下降，但不存在最佳解：各類別可以完全分開，所以損失可以不斷減小。',
  theOptimum: '最佳值',
  theBound: '其下界',
  findings: {
    converged: () => '已收斂：損失已降到最低。',
    descending: ({ gap, floor }) => `接近最佳：最終損失比${floor}高 ${gap}。`,
    alphaTooLarge: () => 'α 太大：每一步都走過了頭，損失無法穩定下來。',
    overshot: () => 'α 太大：損失曾劇烈跳動，只因各類別可以完全分開才降了下來。',
    alphaTooSmall: ({ gap, floor }) => `α 太小：下降緩慢，最終損失比${floor}高 ${gap}。`,
    tooFewIterations: ({ gap, floor, more }) =>
      `停得太早：損失比${floor}高 ${gap}。${more ? `大約還需要 ${more} 次迭代。` : ''}`,
    looseTolerance: ({ gap, floor }) => `容許誤差讓訓練提前停止：損失比${floor}高 ${gap}。`,
    emptyClass: ({ empty }) => `類別「${empty}」沒有任何點，它的機率可以不斷減小，所以不存在最佳解。`,
    badlyScaled: () => '特徵的尺度懸殊或遠離零點，沒有哪個 α 能適合所有權重。',
    separated: () => '成功了，還有個意外：所有點都能分對，所以損失可以不斷減小，不存在最佳的邊界。',
    quasiSeparated: () => '有些點與其他類別完全分開，所以部分權重可以無限增大，不存在最佳解。',
    needsMoreTerms: () => '這條邊界太簡單，跟不上資料的形狀。增加多項式項可以讓它彎曲。',
    overfitting: () => '過度擬合：模型在測試集上的表現比在訓練集上差得多。',
  },
  onATable: {
    separated: '估計值不存在：這些項把各類別完全分開，權重會無限增大。可能是某一欄洩漏了標籤，或者資料筆數太少。',
    quasiSeparated: '部分估計值不存在：有些資料與其他類別完全分開，部分權重會無限增大。',
  },
  noBetter: ({ name }) => `不過，模型的最佳猜測並不比一律回答「${name}」更準。`,
  both: (first, second) => first + second,
  byNewton: '牛頓法',
  along: (remedy, changes) => `${remedy}（${changes}）`,
  remedies: {
    lowerAlpha: useAlpha,
    raiseAlpha: useAlpha,
    moreIterations: ({ iterations }) => `迭代 ${iterations} 次`,
    dropTolerance: () => '取消容許誤差',
    standardize: () => '標準化',
    useNewton: () => '改用牛頓法',
    addOverlap: ({ points }) => (points === 1 ? '新增一個重疊的點' : `新增 ${points} 個重疊的點`),
    addPenalty: () => '加入正則項',
    raiseDegree: ({ degree }) => `改用 ${degree} 次多項式`,
  },
  exactRefused: '這些項的精確解超出了雙精度的能力。',
  noExactAnswer: '不存在：類別已被分開，權重可以無限增大。',
} satisfies typeof english;
