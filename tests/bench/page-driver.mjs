// Opens dist/index.html from disk, and works it with the mouse and the keyboard.
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/plugins.mjs';
import { withFreshPage } from './browsers.mjs';

export const address = new URL('../../dist/index.html', import.meta.url).href;
export const { code: probes } = await bundle(fileURLToPath(new URL('probes.mjs', import.meta.url)), 'iife');

export const selectors = {
  plot: 'logit-lab >>> logit-plot canvas',
  file: 'logit-lab >>> input[type="file"]',
  accept: 'logit-lab >>> dialog .primary:not([aria-disabled])',
  tabs: 'logit-lab >>> [role="tab"]',
  scrubber: 'logit-lab >>> .transport input[type="range"]',
  play: 'logit-lab >>> .transport button[aria-label="Play"]',
  alpha: 'logit-lab >>> input[aria-label="α slider"]',
  iterations: 'logit-lab >>> input[aria-label="Iteration count slider"]',
};
/** Long enough for what follows a run, such as the optimum, to arrive and be drawn. */
export const AFTERMATH_MS = 700;

export const call = (page, probe, ...inputs) =>
  page.evaluate((name, ...rest) => globalThis.entry[name](...rest), probe, ...inputs);

export function withScenario(browser, description, use) {
  return withFreshPage(browser, async (page) => {
    await page.goto(address);
    await page.addScriptTag({ content: probes });
    await call(page, 'prepare', description);
    return use(page);
  });
}

/** Milliseconds from the input event that `act` causes to the whole new run, drawn. */
export async function timeToRun(page, eventType, act) {
  await call(page, 'expectRunAfter', eventType);
  await act();
  return call(page, 'latency');
}

/** The tabs by name, each with a function that opens it. */
export async function tabsOf(page) {
  const tabs = await page.$$(selectors.tabs);
  return Promise.all(
    tabs.map(async (tab) => [await tab.evaluate((node) => node.textContent.trim()), () => tab.click()]),
  );
}

/** Feels its way out from the middle of the plot until the cursor is, or is not, over a point. */
export async function hover(page, { overPoint }) {
  const plot = await page.$(selectors.plot);
  const { x, y, width, height } = await plot.boundingBox();
  for (let turn = 0; turn < 200; turn++) {
    const reach = turn / 500;
    const spot = [x + width * (0.5 + reach * Math.cos(turn)), y + height * (0.5 + reach * Math.sin(turn))];
    await page.mouse.move(...spot);
    if ((await plot.evaluate((node) => getComputedStyle(node).cursor === 'grab')) === overPoint) return spot;
  }
  throw new Error('Found no such place on the plot.');
}

/** Runs `use` on the path of a file that lasts as long as it does. */
export function withFile(name, text, use) {
  const path = join(tmpdir(), `logit-lab-bench-${process.pid}-${name}`);
  writeFileSync(path, text);
  return use(path).finally(() => rmSync(path));
}
