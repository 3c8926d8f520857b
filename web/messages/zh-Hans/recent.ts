import type english from '../en/recent.ts';

export default {
  title: '最近的内容',
  where: '只保存在此浏览器中。',
  chooseFile: '选择文件…',
  drawing: '你画的点',
  lesson: '课程',
  points: ({ count }) => `${count} 个点`,
  edited: '已编辑',
  shown: '当前',
  name: '名称',
  rename: ({ name }) => `重命名 ${name}`,
  delete: ({ name }) => `删除 ${name}`,
  deleted: ({ name }) => `已删除“${name}”。`,
  restore: '恢复',
  workedBefore: '你之前做过这份内容。',
  resume: '接着上次继续',
  full: '此浏览器的存储空间已满，刚才的修改没有保存。请在“打开…”中删除一些内容，或在“分享”中保存。',
  notKept: '此浏览器无法保存你的内容。如需保留，请在“分享”中保存。',
} satisfies typeof english;
