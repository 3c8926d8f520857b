import type english from '../en/header.ts';

export default {
  dataset: '資料集',
  ownData: '你的資料',
  language: '語言',
  datasets: {
    blobs: '重疊的兩群',
    separable: '線性可分',
    imbalanced: '類別不平衡',
    outlier: '一個離群值',
    'badly-scaled': '尺度懸殊',
    circles: '同心圓',
    moons: '雙月',
    xor: '互斥或',
    spiral: '螺旋',
    'three-classes': '三個類別',
    penguins: '帕爾默企鵝',
    iris: '鳶尾花',
    blank: '空白',
  },
  present: '簡報',
  stopPresenting: '結束簡報',
  tabList: '深入檢視',
  tabs: {
    landscape: '損失曲面',
    maths: '數學',
    metrics: '指標',
    model: '模型',
    data: '資料',
  },
} satisfies typeof english;
