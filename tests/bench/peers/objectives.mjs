// Loss and gradient in JavaScript on typed arrays: one pass, one exp a score, nothing allocated.
// Each returns the summed loss, and leaves the summed gradient in `gradient`.

/** The loop that a careful programmer writes. */
export function carefulLogistic(x, y, weights, gradient) {
  const features = weights.length - 1;
  let loss = 0;
  gradient.fill(0);
  for (let i = 0, at = 0; i < y.length; i++, at += features) {
    let z = weights[0];
    for (let j = 0; j < features; j++) z += weights[j + 1] * x[at + j];
    const e = Math.exp(-Math.abs(z));
    const residual = (z >= 0 ? 1 : e) / (1 + e) - y[i];
    loss += Math.max(z, 0) - y[i] * z + Math.log1p(e);
    gradient[0] += residual;
    for (let j = 0; j < features; j++) gradient[j + 1] += residual * x[at + j];
  }
  return loss;
}

// The tuned loops borrow the engine's own tricks: one logarithm a block, of a running product, no branch on a
// score's sign, and sums held in registers.
const BLOCK = 128;

function tunedPlane(x, y, weights, gradient) {
  const [w0, w1, w2] = weights;
  let loss = 0;
  let g0 = 0;
  let g1 = 0;
  let g2 = 0;
  for (let start = 0; start < y.length; start += BLOCK) {
    let product = 1;
    for (let i = start, end = Math.min(start + BLOCK, y.length); i < end; i++) {
      const x1 = x[2 * i];
      const x2 = x[2 * i + 1];
      const z = w0 + w1 * x1 + w2 * x2;
      const denominator = 1 + Math.exp(-Math.abs(z));
      const residual = 0.5 + (2 * (z >= 0) - 1) * (1 / denominator - 0.5) - y[i];
      product *= denominator;
      loss += 0.5 * (z + Math.abs(z)) - y[i] * z;
      g0 += residual;
      g1 += residual * x1;
      g2 += residual * x2;
    }
    loss += Math.log(product);
  }
  gradient[0] = g0;
  gradient[1] = g1;
  gradient[2] = g2;
  return loss;
}

export function tunedLogistic(x, y, weights, gradient) {
  const features = weights.length - 1;
  if (features === 2) return tunedPlane(x, y, weights, gradient);
  let loss = 0;
  gradient.fill(0);
  for (let start = 0; start < y.length; start += BLOCK) {
    let product = 1;
    for (let i = start, end = Math.min(start + BLOCK, y.length); i < end; i++) {
      const at = i * features;
      let z = weights[0];
      for (let j = 0; j < features; j++) z += weights[j + 1] * x[at + j];
      const denominator = 1 + Math.exp(-Math.abs(z));
      const residual = 0.5 + (2 * (z >= 0) - 1) * (1 / denominator - 0.5) - y[i];
      product *= denominator;
      loss += 0.5 * (z + Math.abs(z)) - y[i] * z;
      gradient[0] += residual;
      for (let j = 0; j < features; j++) gradient[j + 1] += residual * x[at + j];
    }
    loss += Math.log(product);
  }
  return loss;
}

export function carefulSoftmax(x, y, weights, gradient) {
  const features = (x.length / y.length) | 0;
  const width = features + 1;
  const classes = (weights.length / width) | 0;
  const scores = new Float64Array(classes);
  let loss = 0;
  gradient.fill(0);
  for (let i = 0, at = 0; i < y.length; i++, at += features) {
    let largest = -Infinity;
    for (let k = 0, row = 0; k < classes; k++, row += width) {
      let z = weights[row];
      for (let j = 0; j < features; j++) z += weights[row + 1 + j] * x[at + j];
      scores[k] = z;
      if (z > largest) largest = z;
    }
    loss += largest - scores[y[i]];
    let total = 0;
    for (let k = 0; k < classes; k++) {
      scores[k] = Math.exp(scores[k] - largest);
      total += scores[k];
    }
    loss += Math.log(total);
    scores[y[i]] -= total;
    const inverse = 1 / total;
    for (let k = 0, row = 0; k < classes; k++, row += width) {
      const residual = scores[k] * inverse;
      gradient[row] += residual;
      for (let j = 0; j < features; j++) gradient[row + 1 + j] += residual * x[at + j];
    }
  }
  return loss;
}
