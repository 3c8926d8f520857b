import { DATA_FILE, factsOf, joinLines, type Subject } from './script.ts';

/** Loads the training rows, and expands them into the terms X. */
function loading(subject: Subject, imports: string | false): string {
  const { n, degree, rows, columns } = factsOf(subject);
  return joinLines(
    degree > 1 && 'from itertools import combinations_with_replacement',
    'import numpy as np',
    imports,
    '',
    columns,
    rows
      ? ['data = np.array([', ...rows.map((row) => `    [${row}],`), '], dtype=float)']
      : `data = np.loadtxt("${DATA_FILE}", delimiter=",")`,
    subject.heldOut !== null && 'data = data[data[:, -1] == 0]  # train on the others',
    `X, y = data[:, :${n}], data[:, ${n}].astype(int)`,
    'm = len(y)',
    degree > 1 &&
      `
# Every product of features, up to degree ${degree}
terms = [t for d in range(1, ${degree + 1}) for t in combinations_with_replacement(range(${n}), d)]
X = np.column_stack([X[:, t].prod(axis=1) for t in terms])`,
  );
}

const STANDARDISE = `varies = np.ptp(X, axis=0) > 0
mean, sd = X.mean(axis=0), np.where(varies, X.std(axis=0), 1)
X = (X - mean) / sd * varies`;

const TO_DATA_UNITS = `
# Back to the data's own units
theta[..., 1:] /= sd
theta[..., 0] -= theta[..., 1:] @ mean`;

const report = (subject: Subject) => `
print("loss", loss)
for name, weight in zip([${factsOf(subject).names}], theta.T):
    print(name, weight)
`;

/** The objective at the scores z and the weights theta. */
function objective(subject: Subject): string {
  const { softmax, l1, l2, sum } = factsOf(subject);
  const rows = softmax
    ? 'np.logaddexp.reduce(z, axis=1) - z[np.arange(m), y]'
    : 'np.logaddexp(0, np.where(y == 1, -z, z))';
  const penalty = l1 ? ' + lam * np.abs(theta[..., 1:]).sum()' : l2 ? ' + lam / 2 * (theta[..., 1:] ** 2).sum()' : '';
  return sum ? `np.sum(${rows})${penalty}` : penalty ? `(np.sum(${rows})${penalty}) / m` : `np.mean(${rows})`;
}

/** core/optimizers/shuffle.hpp in Python. It is far shorter than the order itself. */
const batches = (seed: number, batchSize: number) => `
def mix(bits):
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31

def batches(seed=${seed}, size=${batchSize}):
    """The rows of each step, in the page's order: a Fisher-Yates shuffle an epoch, on SplitMix64."""
    epoch = 0
    while True:
        epoch += 1
        order, state = list(range(m)), mix((mix(seed % 2**64) + epoch) % 2**64)
        for i in range(m):
            state = (state + 0x9E3779B97F4A7C15) % 2**64
            j = i + ((mix(state) >> 20) * (m - i) >> 44)
            order[i], order[j] = order[j], order[i]
        yield from (order[i:i + size] for i in range(0, m, size))`;

function newtonStep(subject: Subject): string {
  const { softmax, l2, sum } = factsOf(subject);
  return joinLines(
    '    h = predict(theta, X)',
    softmax
      ? '    H = np.block([[X.T * (h[:, k] * ((k == l) - h[:, l])) @ X for l in range(K)] for k in range(K)])'
      : '    H = X.T * (h * (1 - h)) @ X',
    l2 && `    H += np.diag(lam * ${softmax ? 'np.tile(penalised, K)' : 'penalised'})`,
    !sum && '    H /= m',
    '    s = np.sqrt(np.where(np.diag(H) > 0, np.diag(H), 1))  # so that solving loses no digits',
    '    d = (np.linalg.lstsq(H / np.outer(s, s), g.ravel() / s, rcond=1e-14)[0] / s).reshape(g.shape)',
    softmax &&
      `    d${l2 ? '[:, 0] -= d[:, 0].mean()' : ' -= d.mean(axis=0)'}  # adding the same to every class changes nothing`,
    `    length = 1  # halved until the loss falls enough
    while J(theta - length * d) > J(theta) * (1 + 1e-14) - 1e-4 * length * (g * d).sum():
        length /= 2
    theta -= length * d`,
  );
}

/** A script that takes the run's steps again. */
export function numpyScript(subject: Subject): string {
  const { optimizer, alpha, lambda, l1, l2, sum, softmax, standardize, seed, batchSize } = factsOf(subject);
  const { start, iterations, classCount } = subject;
  const stochastic = optimizer === 'stochastic';
  const fromZero = start.every((weight) => weight === 0);
  const [X, Y, count] = stochastic ? ['X[rows]', 'Y[rows]', 'len(rows)'] : ['X', 'Y', 'm'];
  const mean = `(predict(theta, ${X}) - ${softmax ? Y : Y.toLowerCase()})${softmax ? '.T' : ''} @ ${X} / ${count}`;
  const steps = {
    momentum: '    v = 0.9 * v + g\n    theta -= alpha * v',
    adam: `    u, v = 0.9 * u + 0.1 * g, 0.999 * v + 0.001 * g**2
    theta -= alpha * u / (1 - 0.9**t) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)`,
    newton: newtonStep(subject),
  };
  return joinLines(
    `# Logistic regression from Logit Lab: ${iterations} ${optimizer} steps`,
    loading(subject, false),
    standardize && ['', '# Standardise', STANDARDISE],
    'X = np.column_stack([np.ones(m), X])',
    softmax && `K = ${classCount}\nY = np.eye(K)[y]`,
    '',
    optimizer !== 'newton' && `alpha = ${alpha}`,
    (l1 || l2) && `lam = ${lambda}\npenalised = np.arange(X.shape[1]) > 0  # all but the bias`,
    fromZero
      ? `theta = np.zeros(${softmax ? '(K, X.shape[1])' : 'X.shape[1]'})`
      : `theta = np.array([${start.join(', ')}], dtype=float)${softmax ? '.reshape(K, -1)' : ''}`,
    standardize &&
      !fromZero &&
      'theta[..., 0] += theta[..., 1:] @ mean  # into standardised units\ntheta[..., 1:] *= sd * varies',
    `
def predict(theta, X):
    z = X @ theta.T`,
    softmax
      ? '    return np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))  # softmax'
      : '    return np.exp(-np.logaddexp(0, -z))  # the sigmoid, 1 / (1 + exp(-z))',
    `
def J(theta):
    z = X @ theta.T
    return ${objective(subject)}`,
    stochastic && batches(seed, batchSize),
    '',
    optimizer === 'momentum' && 'v = 0',
    optimizer === 'adam' && 'u = v = 0',
    `for t${stochastic ? ', rows in zip(' : ' in '}range(1, ${iterations} + 1)${stochastic ? ', batches())' : ''}:`,
    `    g = ${mean}${l2 ? ' + lam / m * theta * penalised' : ''}`,
    sum && '    g *= m  # the loss is summed',
    steps[optimizer as keyof typeof steps] ?? '    theta -= alpha * g',
    l1 &&
      `    theta = np.sign(theta) * np.maximum(np.abs(theta) - alpha * lam${sum ? '' : ' / m'} * penalised, 0)  # L1's step`,
    'loss = J(theta)',
    standardize && TO_DATA_UNITS,
    report(subject),
  );
}

const POLISH = `
# liblinear gets five or six digits. Newton's steps on the weights that it left nonzero get the rest.
used = np.r_[True, theta[1:] != 0]
A, pull = X[:, used], lam * np.r_[0, np.sign(theta[1:])][used]
for _ in range(3):
    h = np.exp(-np.logaddexp(0, -X @ theta))
    theta[used] -= np.linalg.lstsq(A.T * (h * (1 - h)) @ A, A.T @ (h - y) + pull, rcond=None)[0]
`;

/** A script that finds the optimum. */
export function scikitLearnScript(subject: Subject): string {
  const { lambda, l1, l2, softmax, standardize } = factsOf(subject);
  const scales = standardize || !(l1 || l2);
  const solver = !l1
    ? 'solver="newton-cholesky", tol=1e-12, max_iter=1000'
    : softmax
      ? 'l1_ratio=1, solver="saga", tol=1e-12, max_iter=1_000_000, random_state=0'
      : 'l1_ratio=1, solver="liblinear", intercept_scaling=1e6, tol=1e-12, max_iter=1000, random_state=0';
  return joinLines(
    '# Logistic regression from Logit Lab: the exact optimum, with scikit-learn 1.6 or later',
    loading(subject, 'from sklearn.linear_model import LogisticRegression'),
    '',
    standardize
      ? '# Standardise'
      : `# ${scales ? 'Standardising' : 'Centring'} helps the solver, and does not move this optimum`,
    scales ? STANDARDISE : 'mean, sd = X.mean(axis=0), 1\nX = X - mean',
    '',
    (l1 || l2) && `lam = ${lambda}`,
    l1 && !softmax && '# liblinear penalises the bias too, unless it is scaled up out of reach',
    `model = LogisticRegression(C=${l1 || l2 ? '1 / lam' : 'np.inf'}, ${solver})`,
    l1 &&
      'if model.get_params().get("penalty") == "l2":  # before version 1.8\n    model.set_params(penalty="l1", l1_ratio=None)',
    'model.fit(X, y)',
    `theta = np.column_stack([model.intercept_, model.coef_])${softmax ? '' : '[0]'}`,
    'X = np.column_stack([np.ones(m), X])',
    l1 && !softmax && POLISH,
    'z = X @ theta.T',
    `loss = ${objective(subject)}`,
    TO_DATA_UNITS,
    softmax &&
      `theta${l1 ? '[:, 0] -= theta[:, 0].mean()' : ' -= theta.mean(axis=0)'}  # adding the same to every class changes nothing`,
    report(subject),
  );
}
