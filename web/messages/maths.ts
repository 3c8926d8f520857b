import type { Optimizer } from '../../wasm/types/problem.ts';
import type { Direction, MathsSection, Notation, RivalName } from '../scenario/parts.ts';
import { type Message, message } from './message.ts';

type Named = { name: string };
type Counted = { count: string };

export const sections: Record<MathsSection, Message> = {
  score: message('Score and probability', '得分与概率', '分數與機率'),
  likelihood: message('Likelihood and loss', '似然与损失', '概似與損失'),
  gradient: message('The gradient', '梯度', '梯度'),
  update: message('The update', '权重更新', '權重更新'),
  rivals: message('Why the sigmoid?', '为什么用 Sigmoid？', '為什麼用 Sigmoid？'),
};
export const switches = {
  direction: message('Direction', '方向', '方向'),
  notation: message('Notation', '记号', '符號'),
  rival: message('Rival model', '对比模型', '對照模型'),
};
export const directions: Record<Direction, Message> = {
  descent: message('Descend the loss', '降低损失', '降低損失'),
  ascent: message('Climb the log-likelihood', '提高对数似然', '提高對數概似'),
};
export const notations: Record<Notation, Message> = {
  theta: message('θ', 'θ', 'θ'),
  wb: message('w, b', 'w, b', 'w, b'),
};
export const rivals: Record<RivalName, Message> = {
  line: message('Least-squares line', '最小二乘直线', '最小平方直線'),
  step: message('Step function', '阶跃函数', '步階函數'),
};

export const point = message('Point', '点', '點');
export const previous = message('Previous point', '上一个点', '上一個點');
export const next = message('Next point', '下一个点', '下一個點');
export const classK = message('Class k', '类别 k', '類別 k');
export const more = message<Counted>(
  ({ count }) => `${count} more`,
  ({ count }) => `其余 ${count} 个`,
  ({ count }) => `其餘 ${count} 個`,
);
export const heldOut = message(
  'This is a test point, so it adds nothing to the training loss or the gradient.',
  '这是测试点，不计入训练损失和梯度。',
  '這是測試點，不計入訓練損失和梯度。',
);
export const standardized = message(
  'Terms and weights are shown standardised, as they are trained.',
  '这里的项和权重都是标准化后的，与训练时一致。',
  '這裡的項和權重都是標準化後的，與訓練時一致。',
);
export const rounded = message(
  'Numbers are rounded, so last digits may not add up. Point at a shaded term to see it on the plot.',
  '数字经过四舍五入，末位可能对不上。指向带底色的项，可在图上看到它。',
  '數字經過四捨五入，末位可能對不上。指向有底色的項，可在圖上看到它。',
);

export const score = message<Named>(
  ({ name }) => `Multiply each term by its weight, and add. The higher this score, the likelier ${name}.`,
  ({ name }) => `把各项乘以权重再相加。得分越高，越可能是 ${name}。`,
  ({ name }) => `把各項乘以權重再相加。分數越高，越可能是 ${name}。`,
);
export const sigmoid = message(
  'The sigmoid g bends the score into a probability.',
  'Sigmoid 函数 g 把得分变成概率。',
  'Sigmoid 函數 g 把分數變成機率。',
);
export const softmax = message(
  'Every class has a score, and softmax turns them into probabilities that add up to 1.',
  '每个类别都有得分，Softmax 把它们变成总和为 1 的概率。',
  '每個類別都有分數，Softmax 把它們變成總和為 1 的機率。',
);
export const sigmoidFigure = message(
  'The points on the sigmoid, beside the step function',
  '各点在 Sigmoid 曲线上的位置，以及阶跃函数',
  '各點在 Sigmoid 曲線上的位置，以及步階函數',
);
export const logOdds = message('log-odds', '对数几率', '對數勝算');
export const chance = message<Named & { chance: string }>(
  ({ name, chance }) => `The chance of ${name} is ${chance}.`,
  ({ name, chance }) => `${name} 的概率是 ${chance}。`,
  ({ name, chance }) => `${name} 的機率是 ${chance}。`,
);
export const threshold = message<{ threshold: string }>(
  ({ threshold }) => `The threshold is ${threshold}.`,
  ({ threshold }) => `阈值是 ${threshold}。`,
  ({ threshold }) => `閾值是 ${threshold}。`,
);
export const prediction = message<Named & { right: boolean }>(
  ({ name, right }) => `The model predicts ${name}, which is ${right ? 'right' : 'wrong'}.`,
  ({ name, right }) => `模型预测为 ${name}，预测${right ? '正确' : '错误'}。`,
  ({ name, right }) => `模型預測為 ${name}，預測${right ? '正確' : '錯誤'}。`,
);
export const odds = message('The same chance as odds:', '换算成几率：', '換算成勝算：');

export const likelihood = message(
  'The likelihood is the probability that the model gives to the point’s true class y.',
  '似然是模型给这个点的真实类别 y 的概率。',
  '概似是模型給這個點的真實類別 y 的機率。',
);
export const loss = message(
  'Minus its logarithm is the loss: near 0 when the model is sure and right, huge when it is sure and wrong.',
  '取负对数就是损失：模型确信且正确时接近 0，确信却错误时非常大。',
  '取負對數就是損失：模型確信且正確時接近 0，確信卻錯誤時非常大。',
);
export const logLikelihood = message(
  'Its logarithm is near 0 when the model is sure and right, and far below when it is sure and wrong.',
  '它的对数在模型确信且正确时接近 0，确信却错误时远小于 0。',
  '它的對數在模型確信且正確時接近 0，確信卻錯誤時遠小於 0。',
);
export const lossFigure = message(
  'The points on the logarithm of their likelihood',
  '各点在似然的对数曲线上的位置',
  '各點在概似的對數曲線上的位置',
);
export const allPoints = message<Counted>(
  ({ count }) => `Over all the training points (m = ${count}), likelihoods multiply, so their logarithms add.`,
  ({ count }) => `全部训练点（m = ${count}）的似然相乘，对数便相加。`,
  ({ count }) => `全部訓練點（m = ${count}）的概似相乘，對數便相加。`,
);
export const descend = message(
  'Training descends the loss J, which falls as ℓ climbs.',
  '训练要降低损失 J：ℓ 越高，J 越低。',
  '訓練要降低損失 J：ℓ 越高，J 越低。',
);
export const climb = message(
  'Training climbs this. It is the loss J upside down, so the steps are the same.',
  '训练要提高下面这个量。它是损失 J 的相反数，所以每一步都相同。',
  '訓練要提高下面這個量。它是損失 J 的相反數，所以每一步都相同。',
);

export const chain = message(
  'The weight moves the score, which moves the probability. The chain rule multiplies the three slopes.',
  '权重改变得分，得分再改变概率。链式法则把三个斜率相乘。',
  '權重改變分數，分數再改變機率。連鎖律把三個斜率相乘。',
);
export const cancels = message(
  'Nearly all of it cancels, leaving the error times the term.',
  '约分之后，只剩误差乘以该项。',
  '約分之後，只剩誤差乘以該項。',
);
export const beyondRange = message(
  'Here the first two are too extreme for a computer to hold, but they still cancel exactly.',
  '这里前两个因子超出了计算机的表示范围，但仍能精确约分。',
  '這裡前兩個因子超出了電腦的表示範圍，但仍能精確約分。',
);
export const check = message<{ nudge: string }>(
  ({ nudge }) => `To check without calculus, nudge the weight by ε = ${nudge} each way.`,
  ({ nudge }) => `不用微积分也能验证：把权重增减 ε = ${nudge}。`,
  ({ nudge }) => `不用微積分也能驗證：把權重增減 ε = ${nudge}。`,
);
export const blurred = message(
  'Here the change is so small beside the numbers around it that rounding blurs the check.',
  '这里的变化相对太小，舍入误差使验证失准。',
  '這裡的變化相對太小，捨入誤差使驗證失準。',
);
export const bracket = message(
  '[y = k] is 1 for a point of class k, and 0 for any other.',
  '点属于类别 k 时 [y = k] 为 1，否则为 0。',
  '點屬於類別 k 時 [y = k] 為 1，否則為 0。',
);
export const agrees = message('agrees', '一致', '一致');
export const everyRow = message<Counted>(
  ({ count }) => `Every training point (m = ${count}) adds its own product. Their sum gives the gradient G.`,
  ({ count }) => `每个训练点（m = ${count}）都贡献一个乘积，由总和得到梯度 G。`,
  ({ count }) => `每個訓練點（m = ${count}）都貢獻一個乘積，由總和得到梯度 G。`,
);
export const someRows = message<Counted>(
  ({ count }) => `This step estimates the gradient G from a random batch of the points (n = ${count}).`,
  ({ count }) => `这一步用随机抽取的一批点（n = ${count}）估计梯度 G。`,
  ({ count }) => `這一步用隨機抽取的一批點（n = ${count}）估計梯度 G。`,
);
export const notInStep = message(
  'Your point is not in this batch.',
  '所选的点不在这一批中。',
  '所選的點不在這一批中。',
);
export const product = message('Product', '乘积', '乘積');
export const sum = message('Sum S', '总和 S', '總和 S');
export const sizeByPull = message('Size points by their pull', '按拉力显示点的大小', '依拉力顯示點的大小');
export const copy = message('Copy worksheet', '复制计算表', '複製計算表');

export const downhill = message(
  'The gradient G points uphill, so step against it.',
  '梯度 G 指向上坡，所以要反向走。',
  '梯度 G 指向上坡，所以要反向走。',
);
export const uphill = message(
  'The gradient G points uphill, so step along it.',
  '梯度 G 指向上坡，所以要顺着走。',
  '梯度 G 指向上坡，所以要順著走。',
);
const together = message('All the weights move at once.', '所有权重同时更新。', '所有權重同時更新。');
export const rules: Record<Optimizer, Message> = {
  batch: together,
  stochastic: together,
  momentum: message('Momentum gathers it into a velocity v.', '动量法把它累积成速度 v。', '動量法把它累積成速度 v。'),
  adam: message(
    'Adam keeps running means of it and of its square, and divides one by the root of the other.',
    'Adam 记录梯度及其平方的滑动平均，再用前者除以后者的平方根。',
    'Adam 記錄梯度及其平方的移動平均，再用前者除以後者的平方根。',
  ),
  newton: message(
    'Newton divides it by the curvature, and halves t from 1 until the step helps. Where curvature is no guide, it picks a plain downhill d.',
    '牛顿法用曲率去除它，并把 t 从 1 起不断减半，直到这一步有改进。曲率不可靠时，d 改取一个简单的下坡方向。',
    '牛頓法用曲率去除它，並把 t 從 1 起不斷減半，直到這一步有改善。曲率不可靠時，d 改取一個簡單的下坡方向。',
  ),
};
export const lasso = message<{ amount: string }>(
  ({ amount }) => `L1 then draws every weight but the bias ${amount} towards 0, and stops there.`,
  ({ amount }) => `随后 L1 把偏置以外的每个权重向 0 拉近 ${amount}，到 0 为止。`,
  ({ amount }) => `接著 L1 把偏差以外的每個權重向 0 拉近 ${amount}，到 0 為止。`,
);
export const before = message('Old', '旧值', '舊值');
export const move = message('Change', '变化', '變化');
export const shrink = message('L1', 'L1', 'L1');
export const after = message('New', '新值', '新值');
export const inDataUnits = message('New, in the data’s own units:', '新值（原始单位）：', '新值（原始單位）：');
export const moreWeights = message<Counted>(
  ({ count }) => `“Copy worksheet” gives the other ${count} too.`,
  ({ count }) => `其余 ${count} 个见复制的计算表。`,
  ({ count }) => `其餘 ${count} 個見複製的計算表。`,
);
export const takeStep = message('Take this step', '走这一步', '走這一步');
export const atEnd = message(
  'The run ends here. This is the step that would come next.',
  '训练到此结束。这是本该接着走的一步。',
  '訓練到此結束。這是原本會接著走的一步。',
);
export const overflows = message(
  'This step would make the weights too large for a computer to hold.',
  '这一步会让权重大到计算机无法表示。',
  '這一步會讓權重大到電腦無法表示。',
);

export const whySigmoid = message(
  'Two simpler models come to mind first. Put one on the plot to see it fail.',
  '有两个更简单的模型。把它们画到图上，看看问题出在哪里。',
  '有兩個更簡單的模型。把它們畫到圖上，看看問題出在哪裡。',
);
export const line = message(
  'Fit a line through the labels 0 and 1, and cut it at ½.',
  '用直线拟合标签 0 和 1，再以 ½ 为界。',
  '用直線擬合標籤 0 和 1，再以 ½ 為界。',
);
export const lines = message(
  'For each class, fit a line through 1 for its points and 0 for the rest. The highest wins.',
  '为每个类别拟合一条直线（本类为 1，其余为 0），取输出最高者。',
  '為每個類別擬合一條直線（本類為 1，其餘為 0），取輸出最高者。',
);
export const lineFound = message<Record<'all' | 'mistakes' | 'ours' | 'outside' | 'least' | 'most', string>>(
  ({ all, mistakes, ours, outside, least, most }) =>
    `It gets ${mistakes} of ${all} points wrong, against the logistic model’s ${ours} at this step. Its outputs run from ${least} to ${most}, and at ${outside} of the points they leave [0, 1], which no probability can.`,
  ({ all, mistakes, ours, outside, least, most }) =>
    `${all} 个点中它分错 ${mistakes} 个，逻辑回归在这一步分错 ${ours} 个。它的输出从 ${least} 到 ${most}，有 ${outside} 个点超出 [0, 1]，而概率不可能如此。`,
  ({ all, mistakes, ours, outside, least, most }) =>
    `${all} 個點中它分錯 ${mistakes} 個，邏輯斯迴歸在這一步分錯 ${ours} 個。它的輸出從 ${least} 到 ${most}，有 ${outside} 個點超出 [0, 1]，而機率不可能如此。`,
);
export const lineTips = message(
  'It counts an output above 1 as an error, so points far out on their own side tip it over. The sigmoid levels off, and hardly feels them.',
  '输出大于 1 也算误差，所以远处分对的点会把它带偏。Sigmoid 两端趋平，几乎不受影响。',
  '輸出大於 1 也算誤差，所以遠處分對的點會把它帶偏。Sigmoid 兩端趨平，幾乎不受影響。',
);
export const addFarPoints = message('Add far-off correct points', '添加远处的正确点', '新增遠處的正確點');
export const step = message(
  'Answer just 0 or 1, and count the mistakes E. Now slide one weight, and compare E with the sigmoid’s mean loss L.',
  '只回答 0 或 1，并数出错误数 E。现在滑动一个权重，比较 E 与 Sigmoid 的平均损失 L。',
  '只回答 0 或 1，並數出錯誤數 E。現在滑動一個權重，比較 E 與 Sigmoid 的平均損失 L。',
);
export const mistakes = message('Step: E', '阶跃：E', '步階：E');
export const meanLoss = message('Sigmoid: L', 'Sigmoid：L', 'Sigmoid：L');
export const stairsFigure = message(
  'The step function’s mistakes: flat stairs',
  '阶跃函数的错误数：平坦的台阶',
  '步階函數的錯誤數：平坦的階梯',
);
export const bowlFigure = message(
  'The sigmoid’s loss: a smooth curve',
  'Sigmoid 的损失：光滑的曲线',
  'Sigmoid 的損失：平滑的曲線',
);
export const flat = message(
  'A small nudge changes no answer, so the slope of E is 0, and descent never moves, whatever α is. The loss slopes everywhere but at its lowest. Try an early step.',
  '微调权重不会改变任何回答，所以 E 的斜率是 0，无论 α 多大，梯度下降都寸步不动。损失除最低点外处处有坡度。试试靠前的某一步。',
  '微調權重不會改變任何回答，所以 E 的斜率是 0，無論 α 多大，梯度下降都寸步不動。損失除最低點外處處有坡度。試試前面的某一步。',
);
export const onJump = message(
  'Here E stands right on a jump, where it has no slope at all. Anywhere else its slope is 0, so descent never moves.',
  '此处 E 恰在跳变点上，根本没有斜率。其他地方斜率都是 0，所以梯度下降寸步不动。',
  '此處 E 恰在跳躍點上，根本沒有斜率。其他地方斜率都是 0，所以梯度下降寸步不動。',
);
export const sampled = message<Counted>(
  ({ count }) => `Measured on a sample of ${count} training points.`,
  ({ count }) => `在 ${count} 个抽样的训练点上测得。`,
  ({ count }) => `在 ${count} 個抽樣的訓練點上測得。`,
);
