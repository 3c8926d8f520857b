import type english from '../en/errors.ts';

export default {
  badField: ({ path, expected, received }) => `${path} 应为 ${expected}，而不是 ${received}。`,
  missingField: ({ path }) => `这不是完整的 Logit Lab 文档：缺少 ${path}。`,
  unknownField: ({ path }) => `Logit Lab 不认识 ${path}，请检查拼写。`,
  newerVersion: ({ version }) => `它由更新的 Logit Lab 生成（格式版本 ${version}），请用新版打开。`,
  notJson: ({ reason }) => `内容已损坏或不是 JSON：${reason}`,
  documentTooLarge: ({ megabytes }) => `内容超过了 ${megabytes} MB 的上限。`,
  damagedLink: '链接已损坏或被截断，请重新完整复制。',
  notFetched: ({ url, reason }) => `无法加载 ${url}（${reason}）。`,
  workGone: '此浏览器中已没有这份内容。',
  locked: '本练习已锁定此项。',
  unexpected: ({ reason }) => `出错了：${reason}`,
} satisfies typeof english;
