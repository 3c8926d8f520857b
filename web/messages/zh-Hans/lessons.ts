import type english from '../en/lessons.ts';

export default {
  lessons: '课程',
  workIsKept: '你的内容会保留，退出课程后即恢复。',
  progress: ({ done, count }) => `已完成 ${done}/${count}`,
  step: ({ number, count, done }) => `第 ${number} 步，共 ${count} 步${done ? '，已完成' : ''}`,
  slider: ({ label }) => `${label} 滑块`,
  restart: '重做这一步',
  leave: '退出课程',
  left: '已恢复你的内容。',
  hint: '提示',
  skip: '跳过',
  next: '下一步',
  finish: '完成',
  answer: '你的答案',
  check: '检查',
  met: '做到了！',
  notYet: '还不对，再试试。',
  needsNumber: '请输入数字，如 0.25、25% 或 1/4。',
} satisfies typeof english;
