// The optimisers in JavaScript on typed arrays. A peer takes data and settings, and returns { weights, loss }.
import { Matrix, solve } from 'ml-matrix';
import { seededRandom } from '../data.mjs';

function probability(x, at, weights) {
  let z = weights[0];
  for (let j = 1; j < weights.length; j++) z += weights[j] * x[at + j - 1];
  return 1 / (1 + Math.exp(-z));
}

/** Each makes a function that turns the mean gradient into the step to subtract, in place. */
const updateRules = {
  batch: (alpha) => (gradient) => {
    for (let j = 0; j < gradient.length; j++) gradient[j] *= alpha;
  },
  momentum(alpha, size) {
    const velocity = new Float64Array(size);
    return (gradient) => {
      for (let j = 0; j < size; j++) {
        velocity[j] = 0.9 * velocity[j] + gradient[j];
        gradient[j] = alpha * velocity[j];
      }
    };
  },
  adam(alpha, size) {
    const [mean, square] = [new Float64Array(size), new Float64Array(size)];
    let [meanDecay, squareDecay] = [1, 1];
    return (gradient) => {
      meanDecay *= 0.9;
      squareDecay *= 0.999;
      for (let j = 0; j < size; j++) {
        mean[j] = 0.9 * mean[j] + 0.1 * gradient[j];
        square[j] = 0.999 * square[j] + 0.001 * gradient[j] ** 2;
        gradient[j] = (alpha * mean[j]) / (1 - meanDecay) / (Math.sqrt(square[j] / (1 - squareDecay)) + 1e-8);
      }
    };
  },
  newton:
    (_alpha, size, { x, y }) =>
    (gradient, weights) => {
      const [lower, row] = [new Float64Array(size * size), new Float64Array(size).fill(1)];
      for (let i = 0, at = 0; i < y.length; i++, at += size - 1) {
        const h = probability(x, at, weights);
        for (let j = 1; j < size; j++) row[j] = x[at + j - 1];
        for (let j = 0; j < size; j++) {
          const scaled = h * (1 - h) * row[j];
          for (let k = 0; k <= j; k++) lower[j * size + k] += scaled * row[k];
        }
      }
      const hessian = new Matrix(size, size);
      hessian.apply((j, k) => hessian.set(j, k, lower[Math.max(j, k) * size + Math.min(j, k)] / y.length));
      gradient.set(solve(hessian, Matrix.columnVector(gradient)).to1DArray());
    },
};

export function fullBatchLoop(objective) {
  return ({ x, y }, { alpha, iterations, optimizer = 'batch', classes }) => {
    const size = (x.length / y.length + 1) * (classes > 2 ? classes : 1);
    const [weights, gradient] = [new Float64Array(size), new Float64Array(size)];
    const loss = new Float64Array(iterations + 1);
    const toStep = updateRules[optimizer](alpha, size, { x, y });
    for (let t = 0; t < iterations; t++) {
      loss[t] = objective(x, y, weights, gradient) / y.length;
      for (let j = 0; j < size; j++) gradient[j] /= y.length;
      toStep(gradient, weights);
      for (let j = 0; j < size; j++) weights[j] -= gradient[j];
    }
    loss[iterations] = objective(x, y, weights, gradient) / y.length;
    return { weights, loss };
  };
}

function shuffle(order, random) {
  for (let i = order.length - 1; i > 0; i--) {
    const j = (random() * (i + 1)) | 0;
    const held = order[i];
    order[i] = order[j];
    order[j] = held;
  }
}

function meanLoss(x, y, weights) {
  const features = weights.length - 1;
  let loss = 0;
  for (let i = 0, at = 0; i < y.length; i++, at += features) {
    let z = weights[0];
    for (let j = 0; j < features; j++) z += weights[j + 1] * x[at + j];
    loss += Math.max(z, 0) - y[i] * z + Math.log1p(Math.exp(-Math.abs(z)));
  }
  return loss / y.length;
}

/** Takes the loss at the same iterations as the engine did. */
export function stochasticLoop({ x, y }, { alpha, iterations, batchSize }, lossIterations) {
  const features = (x.length / y.length) | 0;
  const [weights, gradient] = [new Float64Array(features + 1), new Float64Array(features + 1)];
  const [order, random] = [new Int32Array(y.length).map((_, i) => i), seededRandom(2)];
  const loss = [meanLoss(x, y, weights)];
  let next = order.length;
  for (let t = 1; t <= iterations; t++) {
    if (next === order.length) {
      shuffle(order, random);
      next = 0;
    }
    const count = Math.min(batchSize, order.length - next);
    // One row needs no sum, and updates the weights directly.
    const target = count === 1 ? weights : gradient.fill(0);
    for (const end = next + count; next < end; next++) {
      const at = order[next] * features;
      const step = (alpha / count) * (y[order[next]] - probability(x, at, weights));
      target[0] += step;
      for (let j = 0; j < features; j++) target[j + 1] += step * x[at + j];
    }
    if (count > 1) for (let j = 0; j <= features; j++) weights[j] += gradient[j];
    if (t === lossIterations[loss.length]) loss.push(meanLoss(x, y, weights));
  }
  return { weights, loss };
}
