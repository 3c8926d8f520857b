import { message } from './message.ts';

export const dataPlot = message<{ points: string }>(
  ({ points }) => `Data plot, ${points} ${points === '1' ? 'point' : 'points'}`,
  ({ points }) => `数据图，${points} 个点`,
  ({ points }) => `資料圖，${points} 個點`,
);
export const keys = message(
  'Arrows move · Enter adds or selects · N, P next and previous point · 0–9 class · Delete removes · Esc lets go · + − F zoom and fit',
  '方向键移动 · Enter 添加或选中 · N、P 下一个和上一个点 · 0–9 类别 · Delete 删除 · Esc 取消选中 · + − F 缩放和显示全部',
  '方向鍵移動 · Enter 新增或選取 · N、P 下一個和上一個點 · 0–9 類別 · Delete 刪除 · Esc 取消選取 · + − F 縮放和顯示全部',
);

export const tools = message('Classes and tools', '类别和工具', '類別和工具');
export const brush = message('Spray brush', '喷笔', '噴槍');
export const erase = message('Erase', '擦除', '橡皮擦');
export const undo = message('Undo', '撤销', '復原');
export const redo = message('Redo', '重做', '重做');
export const clear = message('Clear all points', '清空所有点', '清除所有點');
export const addClass = message('Add a class', '添加类别', '新增類別');
export const removeClass = message<{ name: string }>(
  ({ name }) => `Remove the class ${name} and its points`,
  ({ name }) => `删除类别 ${name} 及其所有点`,
  ({ name }) => `刪除類別 ${name} 及其所有點`,
);
export const zoomIn = message('Zoom in', '放大', '放大');
export const zoomOut = message('Zoom out', '缩小', '縮小');
export const fit = message('Fit to the data', '显示全部数据', '顯示全部資料');

export const noPoints = message(
  'Click or tap anywhere to add a point, or choose a data set.',
  '点击任意位置添加一个点，或选择一个数据集。',
  '點按任何位置新增一個點，或選擇一個資料集。',
);
export const oneClass = message<{ other: string }>(
  ({ other }) => `One class so far. Choose “${other}” above and add some of those.`,
  ({ other }) => `目前只有一个类别。请在上方选择“${other}”，再添加一些点。`,
  ({ other }) => `目前只有一個類別。請在上方選擇「${other}」，再新增一些點。`,
);
export const zeroWeights = message<{ chance: string }>(
  ({ chance }) => `At zero weights every point is ${chance}, and there is no boundary yet.`,
  ({ chance }) => `权重全为零时，每个点的概率都是 ${chance}，还没有决策边界。`,
  ({ chance }) => `權重全為零時，每個點的機率都是 ${chance}，還沒有決策邊界。`,
);
export const sampled = message<{ drawn: string; all: string }>(
  ({ drawn, all }) => `${drawn} of ${all} points drawn`,
  ({ drawn, all }) => `显示 ${all} 个点中的 ${drawn} 个`,
  ({ drawn, all }) => `顯示 ${all} 個點中的 ${drawn} 個`,
);

export const across = message('Across', '横轴', '橫軸');
export const up = message('Up', '纵轴', '縱軸');
export const othersHeld = message('Other features at their means', '其他特征取平均值', '其他特徵取平均值');
export const heldAt = message<{ values: string }>(
  ({ values }) =>
    `The shading holds the other features at their means (${values}). Rings mark the full model’s errors.`,
  ({ values }) => `底色假定其他特征取均值（${values}）。圆圈标出完整模型分错的点。`,
  ({ values }) => `底色假定其他特徵取平均值（${values}）。圓圈標出完整模型分錯的點。`,
);

export const selectedPoint = message('Selected point', '选中的点', '選取的點');
export const relabel = message('Class of this point', '这个点的类别', '這個點的類別');
export const deletePoint = message('Delete this point', '删除这个点', '刪除這個點');
export const pointLoss = message('loss', '损失', '損失');
export const added = message<{ point: string }>(
  ({ point }) => `Added ${point}`,
  ({ point }) => `已添加 ${point}`,
  ({ point }) => `已新增 ${point}`,
);
export const removed = message<{ count: number }>(
  ({ count }) => `Removed ${count} ${count === 1 ? 'point' : 'points'}`,
  ({ count }) => `已删除 ${count} 个点`,
  ({ count }) => `已刪除 ${count} 個點`,
);

export const boundaryOutOfSight = message('No boundary crosses the plot.', '图中没有决策边界。', '圖中沒有決策邊界。');
export const boundaryAt = message<{ feature: string; places: string }>(
  ({ feature, places }) => `The boundary is at ${feature} = ${places}.`,
  ({ feature, places }) => `决策边界位于 ${feature} = ${places}。`,
  ({ feature, places }) => `決策邊界位於 ${feature} = ${places}。`,
);
export const straightBoundary = message<{ from: string; to: string }>(
  ({ from, to }) => `The boundary is a straight line from ${from} to ${to}.`,
  ({ from, to }) => `决策边界是从 ${from} 到 ${to} 的直线。`,
  ({ from, to }) => `決策邊界是從 ${from} 到 ${to} 的直線。`,
);
export const curvedBoundary = message<{ pieces: number; from: string; middle: string; to: string }>(
  ({ pieces, from, middle, to }) =>
    `The boundary ${pieces > 1 ? `has ${pieces} pieces. One ` : ''}runs from ${from} through ${middle} to ${to}.`,
  ({ pieces, from, middle, to }) =>
    `决策边界${pieces > 1 ? `共 ${pieces} 段，其中一段` : ''}从 ${from} 经 ${middle} 到 ${to}。`,
  ({ pieces, from, middle, to }) =>
    `決策邊界${pieces > 1 ? `共 ${pieces} 段，其中一段` : ''}從 ${from} 經 ${middle} 到 ${to}。`,
);
export const corners = message<Record<'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight', string>>(
  (at) =>
    `The model predicts ${at.topLeft} at the top left, ${at.topRight} at the top right, ${at.bottomLeft} at the bottom left and ${at.bottomRight} at the bottom right.`,
  (at) =>
    `模型的预测：左上为 ${at.topLeft}，右上为 ${at.topRight}，左下为 ${at.bottomLeft}，右下为 ${at.bottomRight}。`,
  (at) =>
    `模型的預測：左上為 ${at.topLeft}，右上為 ${at.topRight}，左下為 ${at.bottomLeft}，右下為 ${at.bottomRight}。`,
);
