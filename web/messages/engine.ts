import oldestBrowsers from '../../wasm/browsers.json';
import { type ErrorCode, englishErrors } from '../../wasm/errors.ts';
import { grouped } from '../../wasm/grouped.ts';
import { type Message, message, type Wording } from './message.ts';

type ParamsOf<Code extends ErrorCode> = Parameters<(typeof englishErrors)[Code]>[0];

/** Simplified, then Traditional. The English is the engine's own. */
const chinese: { [Code in ErrorCode]: [Wording<ParamsOf<Code>>, Wording<ParamsOf<Code>>] } = {
  noSimd: [
    ({ reason }) =>
      `Logit Lab 需要支持 SIMD 的 WebAssembly。请使用 ${oldestBrowsers.join('、')} 或更新的浏览器。（${reason}）`,
    ({ reason }) =>
      `Logit Lab 需要支援 SIMD 的 WebAssembly。請使用 ${oldestBrowsers.join('、')} 或更新的瀏覽器。（${reason}）`,
  ],
  workerFailed: ['计算引擎意外停止。', '運算引擎意外停止。'],
  outOfMemory: ['内存不足。请减少行数或降低多项式次数。', '記憶體不足。請減少列數或降低多項式次數。'],

  badData: [
    '数据必须是 { x, y }：x 是各行的特征，y 是每行的标签。',
    '資料必須是 { x, y }：x 是各列的特徵，y 是每列的標籤。',
  ],
  badRows: [
    'x 必须是由各行组成的数组，或一个按行存放的 Float64Array。',
    'x 必須是由各列組成的陣列，或一個逐列存放的 Float64Array。',
  ],
  noRows: ['数据中没有任何行。', '資料中沒有任何列。'],
  notARow: [({ row }) => `第 ${row} 行不是特征数组。`, ({ row }) => `第 ${row} 列不是特徵陣列。`],
  raggedRow: [
    ({ row, count, expected }) => `第 ${row} 行有 ${count} 个特征，而第一行有 ${expected} 个。`,
    ({ row, count, expected }) => `第 ${row} 列有 ${count} 個特徵，而第一列有 ${expected} 個。`,
  ],
  raggedArray: [
    ({ count, labels }) => `x 中的 ${count} 个数无法均分给 ${labels} 个标签。`,
    ({ count, labels }) => `x 中的 ${count} 個數無法均分給 ${labels} 個標籤。`,
  ],
  unknownWidth: [
    ({ count, weights }) => `x 中的 ${count} 个数与 ${weights} 个权重对不上。请检查 degree 和 classes，或逐行给出 x。`,
    ({ count, weights }) => `x 中的 ${count} 個數與 ${weights} 個權重對不上。請檢查 degree 和 classes，或逐列提供 x。`,
  ],
  badFeature: [
    ({ row, column }) => `第 ${row} 行第 ${column} 列不是有限的数。`,
    ({ row, column }) => `第 ${row} 列第 ${column} 欄不是有限的數。`,
  ],
  labelCount: [
    ({ rows, labels }) => `每行需要一个标签，但现在有 ${rows} 行、${labels} 个标签。`,
    ({ rows, labels }) => `每列需要一個標籤，但目前有 ${rows} 列、${labels} 個標籤。`,
  ],
  badLabel: [
    ({ row, value, classes }) =>
      `第 ${row} 行的标签是 ${value}。标签须为 0 到 ${classes - 1} 的整数，最多 ${classes} 个类别。`,
    ({ row, value, classes }) =>
      `第 ${row} 列的標籤是 ${value}。標籤須為 0 到 ${classes - 1} 的整數，最多 ${classes} 個類別。`,
  ],
  termOverflow: [
    ({ row }) => `第 ${row} 行有一项大到无法计算。请缩放特征或降低多项式次数。`,
    ({ row }) => `第 ${row} 列有一項大到無法計算。請縮放特徵或降低多項式次數。`,
  ],

  tooManyRows: [
    ({ count, limit }) => `共有 ${grouped(count)} 行，上限是 ${grouped(limit)} 行。`,
    ({ count, limit }) => `共有 ${grouped(count)} 列，上限是 ${grouped(limit)} 列。`,
  ],
  tooManyCells: [
    ({ count, limit }) =>
      `行数 × 项数为 ${grouped(count)}，上限是 ${grouped(limit)}。请减少行或特征，或降低多项式次数。`,
    ({ count, limit }) =>
      `列數 × 項數為 ${grouped(count)}，上限是 ${grouped(limit)}。請減少列或特徵，或降低多項式次數。`,
  ],
  tooManyWeights: [
    ({ count, limit }) =>
      `模型将有 ${grouped(count)} 个权重，上限是 ${grouped(limit)} 个。请减少特征或类别，或降低多项式次数。`,
    ({ count, limit }) =>
      `模型將有 ${grouped(count)} 個權重，上限是 ${grouped(limit)} 個。請減少特徵或類別，或降低多項式次數。`,
  ],

  badSettings: ['设置必须是对象，例如 { alpha: 0.1 }。', '設定必須是物件，例如 { alpha: 0.1 }。'],
  unknownSetting: [
    ({ setting, known }) => `没有名为“${setting}”的设置。可用的设置有 ${known}。`,
    ({ setting, known }) => `沒有名為「${setting}」的設定。可用的設定有 ${known}。`,
  ],
  settingNotNumber: [
    ({ setting, value }) => `${setting} 必须是有限的数，不能是 ${value}。`,
    ({ setting, value }) => `${setting} 必須是有限的數，不能是 ${value}。`,
  ],
  settingNotWhole: [
    ({ setting, value }) => `${setting} 必须是整数，不能是 ${value}。`,
    ({ setting, value }) => `${setting} 必須是整數，不能是 ${value}。`,
  ],
  settingNotChoice: [
    ({ setting, value, choices }) => `${setting} 必须是 ${choices} 之一，不能是 ${value}。`,
    ({ setting, value, choices }) => `${setting} 必須是 ${choices} 之一，不能是 ${value}。`,
  ],
  settingNegative: [
    ({ setting, value }) => `${setting} 必须大于或等于 0，不能是 ${value}。`,
    ({ setting, value }) => `${setting} 必須大於或等於 0，不能是 ${value}。`,
  ],
  settingOutOfRange: [
    ({ setting, least, most }) => `${setting} 必须是 ${least} 到 ${grouped(most)} 的整数。`,
    ({ setting, least, most }) => `${setting} 必須是 ${least} 到 ${grouped(most)} 的整數。`,
  ],
  notAShare: [
    ({ setting, value }) => `${setting} 必须在 0 到 1 之间，不能是 ${value}。`,
    ({ setting, value }) => `${setting} 必須介於 0 到 1，不能是 ${value}。`,
  ],
  alphaNotPositive: [
    ({ value }) => `学习率 α 必须大于 0，不能是 ${value}。`,
    ({ value }) => `學習率 α 必須大於 0，不能是 ${value}。`,
  ],
  noTrainingShare: [
    ({ value }) => `测试集比例必须小于 1，不能是 ${value}，否则没有数据可供训练。`,
    ({ value }) => `測試集比例必須小於 1，不能是 ${value}，否則沒有資料可供訓練。`,
  ],
  l1NeedsProximalStep: [
    'L1 正则化需要近端步，只有批量梯度下降和随机梯度下降支持。请选择其中之一，或改用 L2。',
    'L1 正則化需要近端步驟，只有批次梯度下降和隨機梯度下降支援。請選擇其中之一，或改用 L2。',
  ],

  badWeights: [
    ({ name }) => `${name} 必须是数字数组，偏置在最前。`,
    ({ name }) => `${name} 必須是數字陣列，偏差項在最前。`,
  ],
  weightCount: [
    ({ name, count, expected }) => `${name} 有 ${count} 个数，但此模型连同偏置共有 ${expected} 个权重。`,
    ({ name, count, expected }) => `${name} 有 ${count} 個數，但此模型連同偏差項共有 ${expected} 個權重。`,
  ],
  badWeight: [
    ({ name, index }) => `${name}[${index}] 不是有限的数。`,
    ({ name, index }) => `${name}[${index}] 不是有限的數。`,
  ],
  scoreOverflow: ['这组权重对这些数据来说太大，得分溢出了。', '這組權重對這些資料來說太大，分數溢位了。'],
  noPreciseFit: [
    '这些项的精确最优解超出了双精度的能力。请将其标准化、降低多项式次数或增大 λ。',
    '這些項的精確最佳解超出了雙精度的能力。請將其標準化、降低多項式次數或加大 λ。',
  ],
};

function inAllLanguages(code: ErrorCode): Message<never> {
  const [simplified, traditional] = chinese[code];
  return message<never>(englishErrors[code], simplified, traditional);
}

export const engineMessages = Object.fromEntries(
  (Object.keys(chinese) as ErrorCode[]).map((code) => [code, inAllLanguages(code)]),
) as { [Code in ErrorCode]: Message<ParamsOf<Code>> };
