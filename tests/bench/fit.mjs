// Times `engine.fit` beside R's glm.fit in webR, and native scikit-learn and statsmodels.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebR } from 'webr';
import { loadEngine } from '../../dist/engine.js';
import { installFromConda } from '../../scripts/installers.mjs';
import { stop } from '../../scripts/programs.mjs';
import { describeShape, makeData } from './data.mjs';
import { assertAgrees, bestTime, timeOnce } from './measure.mjs';
import { compared, figure, printTable } from './report.mjs';

/** A peer has reached the optimum once its weights are this close, relative to the largest. */
const ACCURACY = 1e-6;

export const fitCases = [
  { rows: 10_000, features: 2 },
  { rows: 1_000_000, features: 2 },
  { rows: 100_000, features: 27 },
  { rows: 300, features: 5 },
  { rows: 5_000, features: 150 },
  { rows: 20_000, features: 60 },
  { rows: 1_000, features: 100 },
  { rows: 10_000, features: 6, classes: 4 },
  { rows: 5_000, features: 20, classes: 10 },
].map((shape) => ({ shape: { classes: 2, ...shape } }));

function findPython() {
  const python = process.env.PYTHON ?? 'python3';
  if (spawnSync(python, ['-c', 'import sklearn, statsmodels']).status === 0) return python;
  const prefix = installFromConda('scikit-learn', 'statsmodels');
  return prefix ? join(prefix, 'bin/python') : stop('Set PYTHON to a Python that has scikit-learn and statsmodels.');
}

function inPython(python, shape, { x, y }, weights) {
  const header = `${JSON.stringify({ ...shape, weights: [...weights], accuracy: ACCURACY })}\n`;
  const input = Buffer.concat([Buffer.from(header), Buffer.from(x.buffer), y]);
  return JSON.parse(execFileSync(python, [fileURLToPath(new URL('peers/fit.py', import.meta.url))], { input }));
}

/** Timed inside R, so that moving the data there does not count against it. */
async function inWebR(webR, { x, y }, weights) {
  const code = `
    design <- cbind(1, matrix(readBin(x, "double", length(x) / 8), nrow = length(y), byrow = TRUE))
    labels <- as.numeric(y)
    times <- c()
    while (sum(times) < 0.3) {
      start <- Sys.time()
      for (i in seq_len(repeats)) fit <- glm.fit(design, labels, family = binomial())
      times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
    }
    c(1000 * min(times) / repeats, fit$coefficients)`;
  const env = { x: new Uint8Array(x.buffer), y, repeats: Math.ceil(20_000 / x.length) };
  const [ms, ...coefficients] = await webR.evalRRaw(code, 'number[]', { env });
  assertAgrees("glm.fit's weights", coefficients, weights, ACCURACY);
  return ms;
}

export async function benchFit(cases) {
  const python = findPython();
  const [engine, webR] = [await loadEngine(), new WebR()];
  await webR.init();
  const table = [];
  try {
    for (const { shape } of cases) {
      const data = makeData(shape);
      const first = timeOnce(() => engine.fit(data));
      const ours = bestTime(() => engine.fit(data));
      const { weights } = first.result;
      const native = Object.entries(inPython(python, shape, data, weights));
      table.push({
        case: describeShape(shape),
        ours: figure(ours),
        'first call': figure(first.ms),
        ...(shape.classes === 2 && { 'webR glm.fit': compared(await inWebR(webR, data, weights), ours) }),
        ...Object.fromEntries(native.map(([name, { ms, solver }]) => [name, `${compared(ms, ours)} ${solver}`])),
        'lead over native': `${(Math.min(...native.map(([, { ms }]) => ms)) / ours).toFixed(1)}×`,
      });
    }
  } finally {
    webR.close();
  }
  printTable('fit in Node: ms to the exact optimum', table);
}
