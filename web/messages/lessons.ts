import { message } from './message.ts';

export const lessons = message('Lessons', '课程', '課程');
export const workIsKept = message(
  'Your own work is kept, and comes back when you leave a lesson.',
  '你的内容会保留，退出课程后即恢复。',
  '你的內容會保留，離開課程後即恢復。',
);
export const progress = message<{ done: number; count: number }>(
  ({ done, count }) => `${done} of ${count} done`,
  ({ done, count }) => `已完成 ${done}/${count}`,
  ({ done, count }) => `已完成 ${done}/${count}`,
);
export const step = message<{ number: number; count: number; done: boolean }>(
  ({ number, count, done }) => `Step ${number} of ${count}${done ? ', done' : ''}`,
  ({ number, count, done }) => `第 ${number} 步，共 ${count} 步${done ? '，已完成' : ''}`,
  ({ number, count, done }) => `第 ${number} 步，共 ${count} 步${done ? '，已完成' : ''}`,
);
export const slider = message<{ label: string }>(
  ({ label }) => `${label} slider`,
  ({ label }) => `${label} 滑块`,
  ({ label }) => `${label} 滑桿`,
);

export const restart = message('Restart this step', '重做这一步', '重做這一步');
export const leave = message('Leave the lesson', '退出课程', '離開課程');
export const left = message('Your own work is back.', '已恢复你的内容。', '已恢復你的內容。');
export const hint = message('Hint', '提示', '提示');
export const skip = message('Skip', '跳过', '略過');
export const next = message('Next', '下一步', '下一步');
export const finish = message('Finish', '完成', '完成');

export const answer = message('Your answer', '你的答案', '你的答案');
export const check = message('Check', '检查', '檢查');
export const met = message('Well done.', '做到了！', '做到了！');
export const notYet = message('Not quite. Try again.', '还不对，再试试。', '還不對，再試試。');
export const needsNumber = message(
  'Type a number, such as 0.25, 25% or 1/4.',
  '请输入数字，如 0.25、25% 或 1/4。',
  '請輸入數字，如 0.25、25% 或 1/4。',
);
