import type english from '../en/lessons.ts';

export default {
  lessons: '課程',
  workIsKept: '你的內容會保留，離開課程後即恢復。',
  progress: ({ done, count }) => `已完成 ${done}/${count}`,
  step: ({ number, count, done }) => `第 ${number} 步，共 ${count} 步${done ? '，已完成' : ''}`,
  slider: ({ label }) => `${label} 滑桿`,
  restart: '重做這一步',
  leave: '離開課程',
  left: '已恢復你的內容。',
  hint: '提示',
  skip: '略過',
  next: '下一步',
  finish: '完成',
  answer: '你的答案',
  check: '檢查',
  met: '做到了！',
  notYet: '還不對，再試試。',
  needsNumber: '請輸入數字，如 0.25、25% 或 1/4。',
} satisfies typeof english;
