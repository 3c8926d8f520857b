// The libraries that someone would otherwise reach for in a browser.
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import LogisticRegression from 'ml-logistic-regression';
import { Matrix } from 'ml-matrix';

/** Loads the SIMD build, on one thread like the engine, from a path or an address. */
export async function loadTensorFlow(binary) {
  tf.enableProdMode();
  setWasmPaths(
    Object.fromEntries(['', '-simd', '-threaded-simd'].map((kind) => [`tfjs-backend-wasm${kind}.wasm`, binary])),
  );
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow.js could not start its WebAssembly back end.');
}

/** Rows with a leading 1, each multiplied by `scale(row)`. */
function design({ x, y }, ArrayType, scale = () => 1) {
  const features = x.length / y.length;
  const cells = new ArrayType(y.length * (features + 1));
  for (let i = 0, from = 0, to = 0; i < y.length; i++) {
    const factor = scale(i);
    cells[to++] = factor;
    for (let j = 0; j < features; j++) cells[to++] = factor * x[from++];
  }
  return [cells, [y.length, features + 1]];
}

/** Descends by hand-written gradients, which are quicker than automatic ones. `step` gives [weights, loss]. */
function descendTensors(start, iterations, step) {
  let weights = start;
  const losses = [];
  for (let t = 0; t <= iterations; t++) {
    const [next, loss] = tf.tidy(() => step(weights));
    losses.push(loss);
    if (t === iterations) break;
    weights.dispose();
    weights = next;
  }
  return { weights: weights.dataSync(), loss: Array.from(tf.stack(losses).dataSync(), (value) => -value) };
}

/** As the formulas read, and as tutorials write it: h = g(Xθ), and the gradient is Xᵀ(h − y). */
export function plainTensorFlowLogistic(data, { alpha, iterations }) {
  return tf.tidy(() => {
    const rows = tf.tensor2d(...design(data, Float32Array));
    const transposed = tf.transpose(rows);
    const labels = tf.tensor2d(Float32Array.from(data.y), [data.y.length, 1]);
    const [others, rate] = [tf.sub(1, labels), tf.scalar(alpha / data.y.length)];
    return descendTensors(tf.zeros([rows.shape[1], 1]), iterations, (weights) => {
      const h = tf.sigmoid(tf.matMul(rows, weights));
      const step = tf.mul(tf.matMul(transposed, tf.sub(h, labels)), rate);
      return [tf.sub(weights, step), tf.mean(tf.log(tf.abs(tf.sub(h, others))))];
    });
  });
}

/** The data is always the right-hand factor, which the back end packs once and keeps. */
export function tensorFlowLogistic(data, { alpha, iterations }) {
  return tf.tidy(() => {
    const signed = tf.tensor2d(...design(data, Float32Array, (i) => 2 * data.y[i] - 1));
    const transposed = tf.transpose(signed);
    const [one, rate] = [tf.scalar(1), tf.scalar(alpha / data.y.length)];
    return descendTensors(tf.zeros([1, signed.shape[1]]), iterations, (weights) => {
      const right = tf.sigmoid(tf.matMul(weights, transposed));
      return [tf.add(weights, tf.mul(tf.matMul(tf.sub(one, right), signed), rate)), tf.mean(tf.log(right))];
    });
  });
}

export function tensorFlowSoftmax(data, { alpha, iterations, classes }) {
  return tf.tidy(() => {
    const rows = tf.tensor2d(...design(data, Float32Array));
    const labels = tf.cast(tf.oneHot(tf.tensor1d(Int32Array.from(data.y), 'int32'), classes), 'float32');
    const rate = tf.scalar(alpha / data.y.length);
    return descendTensors(tf.zeros([classes, rows.shape[1]]), iterations, (weights) => {
      const probabilities = tf.softmax(tf.matMul(rows, tf.transpose(weights)));
      const ascent = tf.matMul(tf.transpose(tf.sub(labels, probabilities)), rows);
      return [tf.add(weights, tf.mul(ascent, rate)), tf.mean(tf.log(tf.sum(tf.mul(probabilities, labels), 1)))];
    });
  });
}

/** It computes no loss. Its public class trains one model a class, so this times one such model alone. */
export function mlLogisticRegression(data, { alpha, iterations }) {
  const model = new LogisticRegression({ numSteps: 0 });
  model.train(new Matrix([[1]]), new Matrix([[0]]));
  const [single] = model.classifiers;
  Object.assign(single, { numSteps: iterations, learningRate: alpha / data.y.length });
  const [cells, shape] = design(data, Float64Array);
  single.train(Matrix.from1DArray(...shape, cells), Matrix.columnVector(data.y));
  return { weights: single.weights.to1DArray() };
}
