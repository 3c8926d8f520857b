// The groups that time `engine.train`, in Node and in browsers.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/plugins.mjs';
import { withFreshPage } from './browsers.mjs';
import { describeShape } from './data.mjs';
import { compared, figure, printTable } from './report.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const tensorFlowWasm = here('node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');

function batch(rows, features, iterations, classes = 2) {
  return { shape: { rows, features, classes }, settings: { alpha: 0.02, iterations, classes } };
}

function optimizers(rows, features) {
  const epochs = (count, batchSize) => ({ batchSize, iterations: count * Math.ceil(rows / batchSize) });
  return [
    { label: 'momentum', optimizer: 'momentum', alpha: 0.02, iterations: 100 },
    { label: 'Adam', optimizer: 'adam', alpha: 0.02, iterations: 100 },
    { label: 'Newton', optimizer: 'newton', iterations: 5 },
    { label: 'one row', optimizer: 'stochastic', alpha: 0.002, ...epochs(10, 1) },
    { label: 'batches of 32', optimizer: 'stochastic', alpha: 0.05, ...epochs(10, 32) },
  ].map(({ label, ...settings }) => ({ label, shape: { rows, features }, settings }));
}

export const trainingCases = {
  descent: [
    batch(100, 2, 1000),
    batch(10_000, 2, 100),
    batch(118, 27, 1000),
    batch(1_000_000, 2, 100),
    batch(100_000, 27, 100),
    batch(13, 1, 1000),
    batch(3_001, 9, 100),
    batch(2_000, 300, 100),
  ],
  softmax: [batch(150, 4, 1000, 3), batch(50_000, 2, 100, 3), batch(1_000, 2, 100, 10), batch(5_000, 27, 100, 10)],
  optimizers: [...optimizers(1_000, 2), ...optimizers(20_000, 27)],
};

function inNode(task) {
  const parameters = [here('contest-process.mjs'), JSON.stringify({ ...task, tensorFlowWasm })];
  return JSON.parse(execFileSync(process.execPath, parameters, { encoding: 'utf8' }));
}

let script;

async function inBrowser(browser, task) {
  script ??= (await bundle(here('contest.mjs'), 'iife')).code;
  const address = `data:application/octet-stream;base64,${readFileSync(tensorFlowWasm, 'base64')}`;
  return withFreshPage(browser, async (page) => {
    await page.addScriptTag({ content: script });
    return page.evaluate((input) => globalThis.entry(input), { ...task, tensorFlowWasm: address });
  });
}

/** `host` is `{ name, browser }`, with no browser for Node. */
export async function benchTraining(group, cases, { name, browser }) {
  const table = [];
  for (const { label, shape, settings } of cases) {
    const { first, ours, peers } = browser
      ? await inBrowser(browser, { shape, settings })
      : inNode({ shape, settings });
    const perRow = (ms) => (ms * 1e6) / (settings.batchSize ?? shape.rows);
    table.push({
      case: [describeShape(shape), label].filter(Boolean).join(', '),
      ours: figure(perRow(ours)),
      'first call': figure(perRow(first)),
      ...Object.fromEntries(Object.entries(peers).map(([peer, ms]) => [peer, compared(perRow(ms), perRow(ours))])),
      'lead over the fastest': `${(Math.min(...Object.values(peers)) / ours).toFixed(1)}×`,
    });
  }
  printTable(`${group} in ${name}: ns a row a step`, table);
}
