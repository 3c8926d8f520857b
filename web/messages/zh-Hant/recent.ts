import type english from '../en/recent.ts';

export default {
  title: '最近的內容',
  where: '只儲存在此瀏覽器中。',
  chooseFile: '選擇檔案…',
  drawing: '你畫的點',
  lesson: '課程',
  points: ({ count }) => `${count} 個點`,
  edited: '已編輯',
  shown: '目前',
  name: '名稱',
  rename: ({ name }) => `重新命名 ${name}`,
  delete: ({ name }) => `刪除 ${name}`,
  deleted: ({ name }) => `已刪除「${name}」。`,
  restore: '還原',
  workedBefore: '你之前做過這份內容。',
  resume: '接著上次繼續',
  full: '此瀏覽器的儲存空間已滿，剛才的修改沒有儲存。請在「開啟…」中刪除一些內容，或在「分享」中儲存。',
  notKept: '此瀏覽器無法儲存你的內容。如需保留，請在「分享」中儲存。',
} satisfies typeof english;
