import type english from '../en/controls.ts';

export default {
  sampled: ({ rows, all }) => `根据 ${all} 行训练数据中随机抽取的 ${rows} 行估算。`,
  close: '关闭',
  notANumber: ({ label, text }) => `${label}：“${text}”不是数字。`,
  atStep: ({ step, last }) => `第 ${step} 步，共 ${last} 步`,
  noNumber: ({ label }) => `${label}：请输入数字。`,
  ambiguousNumber: ({ label, text, small, large }) =>
    `${label}：“${text}”可能是 ${small}，也可能是 ${large}。请输入其中一个。`,
  unknownUnit: ({ label, text }) => `${label}：无法识别“${text}”中的单位。请只输入数字。`,
  notWhole: ({ label }) => `${label}必须是整数。`,
  notPositive: ({ label }) => `${label}必须大于 0。`,
  tooSmall: ({ label, limit }) => `${label}不能小于 ${limit}。`,
  tooLarge: ({ label, limit }) => `${label}不能大于 ${limit}。`,
  copied: '已复制',
  title: '从这里复制',
  clipboardBlocked: '此页面无法使用剪贴板。文字已选中，可直接复制。',
  textInstead: ({ name }) => `网站可能禁止下载。若未保存，请把这段文字复制到名为 ${name} 的文件中。`,
  pictureInstead: '网站可能禁止下载。若未保存，请用右键菜单复制这张图。',
  tooLong: '网站可能禁止下载，而文件太长无法显示。若未保存，请在单独的标签页中打开 Logit Lab。',
} satisfies typeof english;
