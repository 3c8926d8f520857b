import type { DatasetName } from '../scenario/datasets.ts';
import type { TabName } from '../scenario/parts.ts';
import { type Message, message } from './message.ts';

export const dataset = message('Data set', '数据集', '資料集');
export const ownData = message('Your data', '你的数据', '你的資料');
export const language = message('Language', '语言', '語言');

export const datasets: Record<DatasetName, Message> = {
  blobs: message('Overlapping blobs', '重叠的两团', '重疊的兩群'),
  separable: message('Separable', '线性可分', '線性可分'),
  imbalanced: message('Imbalanced', '类别不平衡', '類別不平衡'),
  outlier: message('One outlier', '一个离群点', '一個離群值'),
  'badly-scaled': message('Badly scaled', '尺度悬殊', '尺度懸殊'),
  circles: message('Circles', '同心圆', '同心圓'),
  moons: message('Moons', '双月', '雙月'),
  xor: message('XOR', '异或', '互斥或'),
  spiral: message('Spiral', '螺旋', '螺旋'),
  'three-classes': message('Three classes', '三个类别', '三個類別'),
  penguins: message('Palmer penguins', '帕尔默企鹅', '帕爾默企鵝'),
  iris: message('Irises', '鸢尾花', '鳶尾花'),
  blank: message('Blank', '空白', '空白'),
};

export const tabList = message('Look closer', '深入查看', '深入檢視');
export const tabs: Record<TabName, Message> = {
  landscape: message('Landscape', '损失曲面', '損失曲面'),
  maths: message('Maths', '数学', '數學'),
  metrics: message('Metrics', '指标', '指標'),
  model: message('Model', '模型', '模型'),
  data: message('Data', '数据', '資料'),
};
