import { message } from './message.ts';

type Typed = { label: string; text: string };
type Limited = { label: string; limit: string };

export const close = message('Close', '关闭', '關閉');

export const notANumber = message<Typed>(
  ({ label, text }) => `${label}: “${text}” is not a number.`,
  ({ label, text }) => `${label}：“${text}”不是数字。`,
  ({ label, text }) => `${label}：「${text}」不是數字。`,
);
export const ambiguousNumber = message<Typed>(
  ({ label, text }) =>
    `${label}: the comma in “${text}” could mark decimals or thousands. Use a point, or leave it out.`,
  ({ label, text }) => `${label}：“${text}”中的逗号可能是小数点，也可能是千位分隔符。请改用小数点或去掉逗号。`,
  ({ label, text }) => `${label}：「${text}」中的逗號可能是小數點，也可能是千分位符號。請改用小數點或去掉逗號。`,
);
export const notWhole = message<{ label: string }>(
  ({ label }) => `${label} must be a whole number.`,
  ({ label }) => `${label}必须是整数。`,
  ({ label }) => `${label}必須是整數。`,
);
export const notPositive = message<{ label: string }>(
  ({ label }) => `${label} must be above 0.`,
  ({ label }) => `${label}必须大于 0。`,
  ({ label }) => `${label}必須大於 0。`,
);
export const tooSmall = message<Limited>(
  ({ label, limit }) => `${label} must be at least ${limit}.`,
  ({ label, limit }) => `${label}不能小于 ${limit}。`,
  ({ label, limit }) => `${label}不能小於 ${limit}。`,
);
export const tooLarge = message<Limited>(
  ({ label, limit }) => `${label} can be at most ${limit}.`,
  ({ label, limit }) => `${label}不能大于 ${limit}。`,
  ({ label, limit }) => `${label}不能大於 ${limit}。`,
);
