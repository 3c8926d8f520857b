import type english from '../en/measured.ts';

export default {
  penguins: {
    features: ['喙长 (mm)', '喙深 (mm)', '鳍长 (mm)', '体重 (g)'],
    classes: ['阿德利', '帽带', '巴布亚'],
    label: '物种',
  },
  iris: {
    features: ['花萼长 (cm)', '花萼宽 (cm)', '花瓣长 (cm)', '花瓣宽 (cm)'],
    classes: ['山鸢尾', '变色鸢尾', '维吉尼亚鸢尾'],
    label: '物种',
  },
} satisfies typeof english;
