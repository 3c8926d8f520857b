import { alphaMap } from './analysis.ts';
import { message } from './message.ts';

export const share = message('Share', '分享', '分享');
export const shareLesson = message('Share this lesson', '分享这节课', '分享這堂課');
export const present = message('Present', '演示', '簡報');
export const stopPresenting = message('Stop presenting', '退出演示', '結束簡報');

export const where = message('Where will this go?', '要放到哪里？', '要放到哪裡？');
export const destinations = {
  link: message('A message or an email', '消息或邮件', '訊息或郵件'),
  frame: message('Canvas, Moodle or Jupyter', 'Canvas、Moodle 或 Jupyter', 'Canvas、Moodle 或 Jupyter'),
  element: message('A course book or slides', '课程网站或幻灯片', '課程網站或投影片'),
  file: message('A file to upload or attach', '上传的文件或附件', '上傳的檔案或附件'),
};
export const recipes = {
  link: message(
    'The link holds everything, your points too. Nothing is uploaded.',
    '链接包含全部内容和你的点，不会上传任何数据。',
    '連結包含全部內容和你的點，不會上傳任何資料。',
  ),
  frame: message(
    'Paste this into the HTML view of the editor.',
    '把它粘贴到编辑器的 HTML 视图中。',
    '把它貼到編輯器的 HTML 檢視中。',
  ),
  element: message(
    'Paste this as HTML in MkDocs, Sphinx, Jupyter Book, Quarto or reveal.js.',
    '把它作为 HTML 粘贴到 MkDocs、Sphinx、Jupyter Book、Quarto 或 reveal.js 中。',
    '把它當作 HTML 貼到 MkDocs、Sphinx、Jupyter Book、Quarto 或 reveal.js 中。',
  ),
  file: message(
    'One HTML file holds the playground and your example. It works offline.',
    '一个 HTML 文件包含整个实验台和你的例子，可离线使用。',
    '一個 HTML 檔案包含整個實驗台和你的範例，可離線使用。',
  ),
};
export const copyLink = message('Copy link', '复制链接', '複製連結');
export const copyCode = message('Copy code', '复制代码', '複製程式碼');
export const link = message('Link', '链接', '連結');
export const code = message('Code', '代码', '程式碼');
export const savePage = message('Save HTML file', '保存 HTML 文件', '儲存 HTML 檔案');
export const saveScenario = message('Save scenario (JSON)', '保存场景（JSON）', '儲存情境（JSON）');
export const saveLesson = message('Save lesson (JSON)', '保存课程（JSON）', '儲存課程（JSON）');
export const saveScript = message('Save logit-lab.js', '保存 logit-lab.js', '儲存 logit-lab.js');
export const beside = message<{ files: string }>(
  ({ files }) => `Put ${files} beside your page.`,
  ({ files }) => `请把 ${files} 放在页面旁边。`,
  ({ files }) => `請把 ${files} 放在頁面旁邊。`,
);
export const tooLarge = message(
  'This data is too large for a link. Share it as a file.',
  '数据太大，放不进链接，请用文件分享。',
  '資料太大，放不進連結，請用檔案分享。',
);
export const notPublic = message(
  'A link to this copy of Logit Lab will not reach students. Give them the HTML file, or enter a public address.',
  '学生打不开指向这份 Logit Lab 的链接。请把 HTML 文件发给他们，或填写公开网址。',
  '學生打不開指向這份 Logit Lab 的連結。請把 HTML 檔案寄給他們，或填寫公開網址。',
);
export const address = message('Public address of Logit Lab', 'Logit Lab 的公开网址', 'Logit Lab 的公開網址');

export const exercise = message(
  'Add a question, hide or lock parts',
  '添加问题，隐藏或锁定部分内容',
  '加入問題，隱藏或鎖定部分內容',
);
export const question = message('Question', '问题', '問題');
export const hide = message('Hide', '隐藏', '隱藏');
export const lock = message('Lock', '锁定', '鎖定');
export const preview = message('What students see', '学生看到的样子', '學生看到的樣子');
export const theme = message('Theme', '主题', '主題');
export const readersOwn = message('The reader’s own', '跟随读者', '跟隨讀者');
export const light = message('Light', '浅色', '淺色');
export const dark = message('Dark', '深色', '深色');
/** The parts that have no name of their own on screen. */
export const parts = {
  diagnosis: message('Diagnosis', '诊断', '診斷'),
  exact: message('Exact answer', '精确解', '精確解'),
  'alpha-map': alphaMap,
  header: message('Top bar', '顶栏', '頂端列'),
  tools: message('Drawing tools', '绘图工具', '繪圖工具'),
  equation: message('Equation', '公式', '公式'),
  loss: message('Loss curve', '损失曲线', '損失曲線'),
  readout: message('Loss, accuracy', '损失与准确率', '損失與準確率'),
  points: message('Points', '数据点', '資料點'),
};

export const reset = message('Reset', '重置', '重設');
export const copyAnswer = message('Copy my answer', '复制我的答案', '複製我的答案');
export const notKept = message(
  'This browser is not keeping your work. To keep it, save it from Share.',
  '此浏览器无法保存你的内容。如需保留，请在“分享”中保存。',
  '此瀏覽器無法儲存你的內容。如需保留，請在「分享」中儲存。',
);
