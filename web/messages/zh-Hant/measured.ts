import type english from '../en/measured.ts';

export default {
  penguins: {
    features: ['喙長 (mm)', '喙深 (mm)', '鰭長 (mm)', '體重 (g)'],
    classes: ['阿德利', '頰帶', '巴布亞'],
    label: '物種',
  },
  iris: {
    features: ['花萼長 (cm)', '花萼寬 (cm)', '花瓣長 (cm)', '花瓣寬 (cm)'],
    classes: ['山鳶尾', '變色鳶尾', '維吉尼亞鳶尾'],
    label: '物種',
  },
} satisfies typeof english;
