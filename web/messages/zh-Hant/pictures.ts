import type english from '../en/pictures.ts';

export default {
  picture: '檢視',
  kinds: { score: '分數', slice: '切片', points: '散佈圖', probability: '機率' },
  against: '橫軸',
  by: '分組',
  noGroups: '不分組',
  axes: {
    score: '分數 z',
    residue: '分數之外的差異',
    logOdds: ({ name }) => `${name} 的對數勝算`,
    lead: ({ name }) => `z(${name}) − 其餘最高的 z`,
    difference: ({ name, other }) => `z(${name}) − z(${other})`,
  },
  otherClasses: '其他類別',
  exact: '各點按完整模型的分數排列，邊界是精確的。',
  focused: ({ name }) => `在線的右側，完整模型預測為 ${name}。可在上方選擇其他類別。`,
  othersElsewhere: '橫軸為某一欄時，才顯示釘選的訓練和精確解。',
  pinned: ({ name }) => `已釘選：${name}`,
  zeroScores: '權重全為零時，每個分數都是 0。播放訓練過程，即可看到各類別逐漸分開。',
  wholeSlice: '模型沒有用到其他特徵，所以這幅圖是精確的。',
  misplaced: ({ points, all, share }) => `這個切片把 ${all} 個點中的 ${points} 個（${share}）畫在了與預測不符的區域。`,
  heldAt: ({ values }) => `它假定其他特徵取平均值${values && `（${values}）`}。`,
  othersHeld: '其他特徵取平均值',
  bins: '圓是觀測到的比例，越大列數越多。',
  binsAndHeld: '圓是觀測到的比例。曲線假定其他欄取平均值。',
  pile: ({ rows, classes }) => `此處共有 ${rows} 列：${classes}`,
  smallerTerms: ({ terms }) => `${terms}\u00a0個較小的項`,
  largestTerms: '寫出的是訓練結束時按標準化單位最大的幾項。',
  keysToZoom: '方向鍵移動 · + − F 縮放和顯示全部',
  key: {
    score: ['分數 z', '一列各項的加權和，點隨訓練而移動'],
    residue: ['高度', '分數相同的列之間最主要的差異，不影響預測'],
    bin: ['圓', '附近訓練列中觀測到的比例，越大列數越多'],
    rug: ['短線', '各列資料：屬於該類別的在上，其餘在下'],
    beside: ['虛線', '釘選的模型，或精確解'],
    glow: ['光暈', '與另一類別完全分開的列'],
    pile: ['大標記', '重合的列，大小表示列數，按類別分塊'],
  },
  spoken: {
    sides: ({ name, points, all, across }) =>
      `各點按${across} 排列。${all} 個點中有 ${points} 個在垂直邊界的右側，模型在那裡預測為 ${name}。`,
    plane: '各點按分數排列，分為三個區域。',
    region: ({ name, points }) => `${name} 的區域有 ${points} 個點。`,
    curve: (of) =>
      `${of.group && `${of.group} 時，`}${of.up} 從 ${of.across} = ${of.from} 處的 ${of.first} 變到 ${of.to} 處的 ${of.last}。`,
  },
} satisfies typeof english;
