import { message } from './message.ts';

export const copied = message('Copied', '已复制', '已複製');
export const title = message('Copy it from here', '从这里复制', '從這裡複製');
export const clipboardBlocked = message(
  'This page may not use the clipboard. The text is selected, ready to copy.',
  '此页面无法使用剪贴板。文字已选中，可直接复制。',
  '此頁面無法使用剪貼簿。文字已選取，可直接複製。',
);
export const textInstead = message<{ name: string }>(
  ({ name }) => `The site may block downloads. If nothing was saved, copy this text into a file called ${name}.`,
  ({ name }) => `网站可能禁止下载。若未保存，请把这段文字复制到名为 ${name} 的文件中。`,
  ({ name }) => `網站可能禁止下載。若未儲存，請把這段文字複製到名為 ${name} 的檔案中。`,
);
export const pictureInstead = message(
  'The site may block downloads. If nothing was saved, copy this picture from its right-click menu.',
  '网站可能禁止下载。若未保存，请用右键菜单复制这张图。',
  '網站可能禁止下載。若未儲存，請用右鍵選單複製這張圖。',
);
export const tooLong = message(
  'The site may block downloads, and this file is too long to show. If nothing was saved, open Logit Lab in a tab of its own.',
  '网站可能禁止下载，而文件太长无法显示。若未保存，请在单独的标签页中打开 Logit Lab。',
  '網站可能禁止下載，而檔案太長無法顯示。若未儲存，請在獨立的分頁中開啟 Logit Lab。',
);
