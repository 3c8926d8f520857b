// Times dist/index.html, opened from disk and worked with the mouse and the keyboard.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/plugins.mjs';
import { withFreshPage } from './browsers.mjs';
import { makeData } from './data.mjs';
import { figure, printTable } from './report.mjs';

const address = new URL('../../dist/index.html', import.meta.url).href;
const probes = await bundle(fileURLToPath(new URL('probes.mjs', import.meta.url)), 'iife');

const selectors = {
  plot: 'logit-lab >>> [aria-label^="Data plot"]',
  file: 'logit-lab >>> input[type="file"]',
  accept: 'logit-lab >>> dialog .primary:not([aria-disabled])',
  tabs: 'logit-lab >>> [role="tab"]',
  scrubber: 'logit-lab >>> .transport input[type="range"]',
  play: 'logit-lab >>> .transport button[aria-label="Play"]',
  undo: 'logit-lab >>> button[aria-label="Undo"]',
  alpha: 'logit-lab >>> input[aria-label="α slider"]',
  iterations: 'logit-lab >>> input[aria-label="Iteration count slider"]',
};
/** Long enough for what follows a run, such as the optimum, to arrive and be drawn. */
const AFTERMATH_MS = 700;

const call = (page, probe, ...inputs) =>
  page.evaluate((name, ...rest) => globalThis.entry[name](...rest), probe, ...inputs);

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function withScenario(browser, description, use) {
  return withFreshPage(browser, async (page) => {
    await page.goto(address);
    await page.addScriptTag({ content: probes });
    await call(page, 'prepare', description);
    return use(page);
  });
}

/** Milliseconds from the input event that `act` causes to the whole new run, drawn. */
async function timeToRun(page, eventType, act) {
  await call(page, 'expectRunAfter', eventType);
  await act();
  return call(page, 'latency');
}

/** The tabs by name, each with a function that opens it. */
async function tabsOf(page) {
  const tabs = await page.$$(selectors.tabs);
  return Promise.all(
    tabs.map(async (tab) => [await tab.evaluate((node) => node.textContent.trim()), () => tab.click()]),
  );
}

/** Feels its way out from the middle of the plot until the cursor is, or is not, over a point. */
async function hover(page, { overPoint }) {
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

async function opening(browser) {
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    await withFreshPage(browser, async (page) => {
      await page.evaluateOnNewDocument(() => {
        globalThis.drawn = new Promise((resolve) => addEventListener('run', () => resolve(performance.now()), true));
      });
      await setTimeout(AFTERMATH_MS); // The browser is still busy making the tab.
      await page.goto(address);
      times.push(await page.evaluate(() => globalThis.drawn));
    });
  }
  return [['Opening to the first drawn boundary', `median ${figure(quantile(times, 0.5))} ms`]];
}

async function dragOnce(page) {
  const [x, y] = await hover(page, { overPoint: true });
  await page.mouse.down();
  const times = [];
  for (let move = 0; move < 60; move++) {
    const to = [x + 40 * Math.cos(move / 5), y + 40 * Math.sin(move / 5)];
    times.push(await timeToRun(page, 'pointermove', () => page.mouse.move(...to)));
  }
  await page.mouse.up();
  // A browser holds a pointer's move back until its next frame, which no page can shorten but by raw updates.
  const spread = (key) =>
    [0.5, 0.95]
      .map((share) =>
        figure(
          quantile(
            times.map((time) => time[key]),
            share,
          ),
        ),
      )
      .join(' / ');
  return `median / 95%: ${spread('sinceEvent')} ms from the event, ${spread('sinceInput')} from the input`;
}

function dragging(browser, { rows }) {
  return withScenario(browser, { rows, alpha: 0.3, iterations: 1000 }, async (page) => {
    await call(page, 'show');
    const results = [];
    for (const [name, open] of [['no tab', () => {}], ...(await tabsOf(page))]) {
      await open();
      await setTimeout(AFTERMATH_MS);
      results.push([`Drag to drawn run, ${rows} points, 1,000 iterations, ${name}`, await dragOnce(page)]);
    }
    return results;
  });
}

/** From a click until what it opens has been worked out and drawn. */
function asking(browser, { rows }) {
  return withScenario(browser, { rows, alpha: 0.3, iterations: 500 }, async (page) => {
    await call(page, 'show');
    await setTimeout(AFTERMATH_MS);
    const results = [];
    for (const [name, control, answer] of [
      ['the α map', 'button[aria-label="α map"]', 'logit-alpha-map'],
      ['the landscape', '#tab-landscape', 'logit-landscape'],
      ['the metrics', '#tab-metrics', 'logit-metrics'],
      ['the worksheet', '#tab-maths', 'logit-maths'],
      ['the table', '#tab-data', 'logit-data'],
      ['the Share dialog', '.header [aria-label="Share"]', 'dialog'],
    ]) {
      results.push(`${name} ${figure(await call(page, 'timeToRest', control, answer))}`);
    }
    return [[`Until its last change, ${rows.toLocaleString('en')} points`, `${results.join(', ')} ms`]];
  });
}

function playback(browser, { rows, degree }) {
  return withScenario(browser, { rows, degree, standardize: true, alpha: 0.3, iterations: 1000 }, async (page) => {
    await call(page, 'show');
    await setTimeout(AFTERMATH_MS);
    const [scrubber, play] = [await page.$(selectors.scrubber), await page.$(selectors.play)];
    const setting = `${rows.toLocaleString('en')} points, degree ${degree}`;
    return [
      [`Scrubbing, ${setting}`, `${figure(await call(page, 'scrub', scrubber))} frames a second`],
      [`Playing, ${setting}`, `${figure(await call(page, 'play', scrubber, play))} frames a second`],
    ];
  });
}

function responsiveness(browser, { rows }) {
  return withScenario(browser, { rows, alpha: 0.3, iterations: 20 }, async (page) => {
    const press = async (selector, key) => (await page.$(selector)).press(key);
    const size = `${rows.toLocaleString('en')} rows`;
    const results = [];
    async function watch(action, act) {
      await call(page, 'watchStalls');
      await act();
      await setTimeout(AFTERMATH_MS);
      results.push([`Longest main-thread stall, ${size}, ${action}`, `${figure(await call(page, 'longestStall'))} ms`]);
    }

    await watch('setting `scenario`', () => call(page, 'show'));
    await watch('changing α', () => timeToRun(page, 'keydown', () => press(selectors.alpha, 'ArrowRight')));
    await watch('stepping', () => press(selectors.scrubber, 'ArrowLeft'));
    const spot = await hover(page, { overPoint: false });
    await watch('adding a point', () => timeToRun(page, 'pointerup', () => page.mouse.click(...spot)));
    await watch('zooming', () => page.mouse.wheel({ deltaY: -100 }));
    await watch('undoing', () => timeToRun(page, 'click', () => page.click(selectors.undo)));

    await press(selectors.iterations, 'End');
    await setTimeout(AFTERMATH_MS);
    const cancelling = await timeToRun(page, 'keydown', () => press(selectors.iterations, 'Home'));
    for (const [name, open] of await tabsOf(page)) await watch(`opening ${name}`, open);
    return [
      ...results,
      [`Cancelling a long run, to one step drawn in its place, ${size}`, `${figure(cancelling.sinceInput)} ms`],
    ];
  });
}

/** The most that any tab's process has held, workers included. Only Chromium on Linux tells. */
async function peakMegabytes(browser) {
  try {
    const { processInfo } = await (await browser.target().createCDPSession()).send('SystemInfo.getProcessInfo');
    const peakOf = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1000;
    return figure(Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf)));
  } catch {
    return 'unknown';
  }
}

function readingAFile(browser, { rows }) {
  const { x, y } = makeData({ rows, features: 2 });
  const path = join(tmpdir(), `logit-lab-bench-${process.pid}.csv`);
  writeFileSync(path, `a,b,y\n${Array.from(y, (label, i) => `${x[2 * i]},${x[2 * i + 1]},${label}\n`).join('')}`);
  return withScenario(browser, { rows: 200 }, async (page) => {
    await call(page, 'show');
    await call(page, 'watchStalls');
    const start = performance.now();
    await (await page.$(selectors.file)).uploadFile(path);
    const accept = await page.waitForSelector(selectors.accept, { visible: true }); // Polls, so it sees into the shadow root.
    const previewed = performance.now() - start;
    await timeToRun(page, 'click', () => accept.click());
    const drawn = performance.now() - start;
    await setTimeout(AFTERMATH_MS);
    const stall = await call(page, 'longestStall');
    const times = `${figure(drawn)} ms (preview at ${figure(previewed)}), longest stall ${figure(stall)} ms`;
    const what = `A CSV of ${rows.toLocaleString('en')} × 3 read, trained and drawn`;
    return [[what, `${times}, peak ${await peakMegabytes(browser)} MB`]];
  }).finally(() => rmSync(path));
}

export const pageCases = [
  { measure: opening, shape: { rows: 0 } },
  { measure: dragging, shape: { rows: 200 } },
  { measure: asking, shape: { rows: 300 } },
  { measure: asking, shape: { rows: 30_000 } },
  { measure: playback, shape: { rows: 200, degree: 6 } },
  { measure: playback, shape: { rows: 100_000, degree: 1 } },
  { measure: readingAFile, shape: { rows: 100_000 } },
  { measure: readingAFile, shape: { rows: 1_000_000 } },
  { measure: responsiveness, shape: { rows: 999_999 } }, // The added point makes it the limit.
];

export async function benchPage(cases, { name, browser }) {
  const results = [];
  for (const { measure, shape } of cases) results.push(...(await measure(browser, shape)));
  printTable(
    `page in ${name}`,
    results.map(([what, measured]) => ({ what, measured })),
  );
}
