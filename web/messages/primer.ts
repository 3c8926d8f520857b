// The key to the first screen, for someone who has never met logistic regression.
import { type Message, message } from './message.ts';

export const title = message('New here? How to read the screen', '第一次来？先看懂画面', '第一次來？先看懂畫面');
export const opening = message(
  'Logistic regression learns from labelled points to tell their classes apart. Add a point or drag one, and it learns again at once.',
  '逻辑回归从带标签的点中学习如何区分类别。添加或拖动一个点，它会立刻重新学习。',
  '邏輯斯迴歸從帶標籤的點中學習如何區分類別。新增或拖曳一個點，它會立刻重新學習。',
);

export const entries: [name: Message, meaning: Message][] = [
  [
    message('Shading', '底色', '底色'),
    message(
      'The class that the model predicts there. The stronger the colour, the surer it is.',
      '模型在该处预测的类别。颜色越浓，把握越大。',
      '模型在該處預測的類別。顏色越濃，把握越大。',
    ),
  ],
  [
    message('Lines', '线', '線'),
    message(
      'The bold one is the boundary, where the prediction changes. Faint ones show where it stood earlier.',
      '粗线是决策边界，两侧的预测不同。淡线是它先前的位置。',
      '粗線是決策邊界，兩側的預測不同。淡線是它先前的位置。',
    ),
  ],
  [message('Rings', '圆圈', '圓圈'), message('Points that the model gets wrong.', '模型分错的点。', '模型分錯的點。')],
  [
    message('g(…)', 'g(…)', 'g(…)'),
    message(
      'The sigmoid, which turns a score into a probability. The numbers inside are the weights, which training finds.',
      'Sigmoid 函数，把得分变成概率。括号里的数是权重，由训练求得。',
      'Sigmoid 函數，把分數變成機率。括號裡的數是權重，由訓練求得。',
    ),
  ],
  [
    message('Loss', '损失', '損失'),
    message(
      'How badly the model fits. Tossing a coin costs ln\u00a02, and the optimum is the least that any weights can reach.',
      '模型拟合得有多差。抛硬币的损失是 ln\u00a02，最优值是任何权重所能达到的最低损失。',
      '模型擬合得有多差。擲硬幣的損失是 ln\u00a02，最佳值是任何權重所能達到的最低損失。',
    ),
  ],
  [
    message('α', 'α', 'α'),
    message(
      'Each iteration is one step towards a lower loss, and α sets its length. Press Play to watch them.',
      '每次迭代都朝更低的损失走一步，α 决定步长。按“播放”即可观看。',
      '每次迭代都朝更低的損失走一步，α 決定步長。按「播放」即可觀看。',
    ),
  ],
];
