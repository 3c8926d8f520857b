import type { Data } from '../scenario/scenario.ts';
import type { Language } from './message.ts';

type Names = Pick<Data, 'features' | 'classes' | 'label'>;

/** The names in the penguins and the irises. The English ones are the data's own. */
export const measuredNames: Record<string, Partial<Record<Language, Names>> | undefined> = {
  penguins: {
    'zh-Hans': {
      features: ['喙长 (mm)', '喙深 (mm)', '鳍长 (mm)', '体重 (g)'],
      classes: ['阿德利', '帽带', '巴布亚'],
      label: '物种',
    },
    'zh-Hant': {
      features: ['喙長 (mm)', '喙深 (mm)', '鰭長 (mm)', '體重 (g)'],
      classes: ['阿德利', '頰帶', '巴布亞'],
      label: '物種',
    },
  },
  iris: {
    'zh-Hans': {
      features: ['花萼长 (cm)', '花萼宽 (cm)', '花瓣长 (cm)', '花瓣宽 (cm)'],
      classes: ['山鸢尾', '变色鸢尾', '维吉尼亚鸢尾'],
      label: '物种',
    },
    'zh-Hant': {
      features: ['花萼長 (cm)', '花萼寬 (cm)', '花瓣長 (cm)', '花瓣寬 (cm)'],
      classes: ['山鳶尾', '變色鳶尾', '維吉尼亞鳶尾'],
      label: '物種',
    },
  },
};
