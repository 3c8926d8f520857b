import type english from '../en/controls.ts';

export default {
  sampled: ({ rows, all }) => `根據 ${all} 筆訓練資料中隨機抽取的 ${rows} 筆估算。`,
  close: '關閉',
  notANumber: ({ label, text }) => `${label}：「${text}」不是數字。`,
  atStep: ({ step, last }) => `第 ${step} 步，共 ${last} 步`,
  noNumber: ({ label }) => `${label}：請輸入數字。`,
  ambiguousNumber: ({ label, text, small, large }) =>
    `${label}：「${text}」可能是 ${small}，也可能是 ${large}。請輸入其中一個。`,
  unknownUnit: ({ label, text }) => `${label}：無法辨識「${text}」中的單位。請只輸入數字。`,
  notWhole: ({ label }) => `${label}必須是整數。`,
  notPositive: ({ label }) => `${label}必須大於 0。`,
  tooSmall: ({ label, limit }) => `${label}不能小於 ${limit}。`,
  tooLarge: ({ label, limit }) => `${label}不能大於 ${limit}。`,
  copied: '已複製',
  title: '從這裡複製',
  clipboardBlocked: '此頁面無法使用剪貼簿。文字已選取，可直接複製。',
  textInstead: ({ name }) => `網站可能禁止下載。若未儲存，請把這段文字複製到名為 ${name} 的檔案中。`,
  pictureInstead: '網站可能禁止下載。若未儲存，請用右鍵選單複製這張圖。',
  tooLong: '網站可能禁止下載，而檔案太長無法顯示。若未儲存，請在獨立的分頁中開啟 Logit Lab。',
} satisfies typeof english;
