// Opens dist/index.html from disk in Chromium, Firefox and WebKit, and holds their weights to the same bits as Node's.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { loadEngine } from '../../dist/engine.js';
import { installFromNpm } from '../../scripts/installers.mjs';
import { makeScenario } from '../bench/data.mjs';
import { evaluateInWebKit } from './webkit.mjs';

installFromNpm('tests/bench');
const { launchers, withFreshPage } = await import('../bench/browsers.mjs');

const address = pathToFileURL('dist/index.html').href;
const scenarios = [
  // So large an α is chaotic: a difference in the last bit of one step grows until it cannot be missed.
  { rows: 200, alpha: 100, iterations: 2000 },
  { rows: 300, alpha: 0.05, iterations: 500, optimizer: 'adam', degree: 4, standardize: true, lambda: 1 },
  { rows: 300, alpha: 0.1, iterations: 3000, optimizer: 'stochastic', seed: 7, classes: 3 },
].map(makeScenario);

/** Runs in the page. Numbers travel as text, which no driver can round. */
async function probe(json) {
  const lab = document.querySelector('logit-lab');
  await lab.ready;
  const weights = [[...lab.run.weights]];
  for (const scenario of JSON.parse(json)) {
    await new Promise((resolve) => {
      lab.addEventListener('run', resolve, { once: true });
      lab.scenario = scenario;
    });
    weights.push([...lab.run.weights]);
  }
  return JSON.stringify(weights);
}

async function evaluateIn(name, input) {
  if (name === 'webkit') return evaluateInWebKit(address, probe, input);
  const browser = await launchers[name]();
  return withFreshPage(browser, async (page) => {
    await page.goto(address);
    return page.evaluate(probe, input);
  }).finally(() => browser.close());
}

const engine = await loadEngine();
const inNode = scenarios.map(({ data, settings }) => [...engine.train(data, settings).weights]);
let firstOpening;
for (const name of ['chromium', 'firefox', 'webkit']) {
  const [opening, ...weights] = JSON.parse(await evaluateIn(name, JSON.stringify(scenarios)));
  firstOpening ??= opening;
  assert.deepEqual(opening, firstOpening, `The opening run differs in ${name}.`);
  assert.deepEqual(weights, inNode, `The weights in ${name} differ from those in Node.`);
  console.log(`${name}: ${1 + weights.length} runs, the same to the last bit. The opening run ends at ${opening}.`);
}
