import type english from '../en/header.ts';

export default {
  dataset: '数据集',
  ownData: '你的数据',
  language: '语言',
  datasets: {
    blobs: '重叠的两团',
    separable: '线性可分',
    imbalanced: '类别不平衡',
    outlier: '一个离群点',
    'badly-scaled': '尺度悬殊',
    circles: '同心圆',
    moons: '双月',
    xor: '异或',
    spiral: '螺旋',
    'three-classes': '三个类别',
    penguins: '帕尔默企鹅',
    iris: '鸢尾花',
    blank: '空白',
  },
  present: '演示',
  stopPresenting: '退出演示',
  tabList: '深入查看',
  tabs: {
    landscape: '损失曲面',
    maths: '数学',
    metrics: '指标',
    model: '模型',
    data: '数据',
  },
} satisfies typeof english;
