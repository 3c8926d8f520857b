// The longest that each action keeps the page's main thread busy.
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  AFTERMATH_MS,
  call,
  hover,
  probes,
  selectors,
  tabsOf,
  timeToRun,
  withFile,
  withScenario,
} from './page-driver.mjs';
import { figure } from './report.mjs';

const control = (page, selector) => page.$(`logit-lab >>> ${selector}`);
const button = (page, name) => control(page, `button[aria-label^="${name}"]`);
const setAttribute = (page, ...pair) => page.$eval('logit-lab', (lab, ...pair) => lab.setAttribute(...pair), ...pair);

async function stroke(page, [x, y]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 30, { steps: 12 });
  await page.mouse.up();
}

async function editing(page, watch, click) {
  const empty = await hover(page, { overPoint: false });
  await watch('adding a point', () => timeToRun(page, 'pointerup', () => page.mouse.click(...empty)));
  await page.mouse.click(...(await hover(page, { overPoint: true })));
  await watch('relabelling a point', () => page.keyboard.type('10', { delay: 100 }));
  await watch('deleting a point', () => timeToRun(page, 'keydown', () => page.keyboard.press('Delete')));
  const point = await hover(page, { overPoint: true });
  await watch('dragging a point', () => stroke(page, point));
  for (const [action, tool] of [
    ['spraying', 'Spray brush'],
    ['erasing', 'Erase'],
  ]) {
    await (await button(page, tool)).click();
    await watch(action, () => stroke(page, point));
  }
  await click('undoing', 'Undo');
  await click('adding a class', 'Add a class');
  await (await control(page, '.chip')).click();
  await click('removing a class', 'Remove');
  await click('undoing that', 'Undo');
  await (await button(page, 'Undo')).click();
  await setTimeout(AFTERMATH_MS);
}

async function looking(page, watch, click) {
  await click('zooming', 'Zoom in');
  await click('opening the α map', 'α map');
  for (const [name, open] of await tabsOf(page)) await watch(`opening ${name}`, open);
  await (await control(page, '#tab-maths')).click();
  await (
    await page.waitForSelector('logit-lab >>> logit-maths section:nth-of-type(3) > h2 > button', { visible: true })
  ).click();
  const sizeByPull = await page.waitForSelector('logit-lab >>> logit-maths [type="checkbox"]', { visible: true });
  await watch('sizing points by their pull', () => sizeByPull.click().then(() => setTimeout(AFTERMATH_MS)));
  await sizeByPull.click();
  await watch('changing the theme', () => setAttribute(page, 'theme', 'dark'));
  await watch('changing the language', () => setAttribute(page, 'lang', 'zh-Hans'));
  await setAttribute(page, 'lang', 'en');
  await watch('resizing', () => page.setViewport({ width: 1200, height: 700 }));
}

/** Gives the text of the saved page. */
async function saving(page, watch, click) {
  const save = async (action, selector) => {
    const saver = await control(page, selector);
    await call(page, 'catchDownload');
    await watch(action, () => saver.click().then(() => call(page, 'downloaded')));
    await page.keyboard.press('Escape');
  };
  await click('opening Export', 'Export');
  await save('saving the predictions', 'dialog h3 + .row > button');
  await click('opening Share', 'Share');
  await save('saving an HTML file', 'dialog .primary');
  return call(page, 'downloadedText');
}

/** Each edit is watched for long enough to include its autosave. */
export function stalls(browser, { rows }) {
  return withScenario(browser, { rows, alpha: 0.3, iterations: 20 }, async (page) => {
    const size = `${rows.toLocaleString('en')} rows`;
    const results = [];
    async function note(action) {
      await setTimeout(AFTERMATH_MS);
      results.push([`Longest main-thread stall, ${size}, ${action}`, await call(page, 'longestStall')]);
    }
    async function watch(action, act) {
      await call(page, 'watchStalls');
      await act();
      await note(action);
    }
    async function click(action, name) {
      const target = await button(page, name);
      await watch(action, () => target.click());
    }
    async function visit(action, go) {
      await go();
      await page.$eval('logit-lab', (lab) => lab.ready);
      await note(action);
    }

    await setTimeout(AFTERMATH_MS);
    await watch('setting `scenario`', () => call(page, 'show'));
    await watch('reading `scenario`', () => page.$eval('logit-lab', (lab) => lab.scenario.version));
    const [alpha, iterations, scrubber] = await Promise.all(
      [selectors.alpha, selectors.iterations, selectors.scrubber].map((selector) => page.$(selector)),
    );
    await watch('changing α', () => timeToRun(page, 'keydown', () => alpha.press('ArrowRight')));
    await watch('stepping', () => scrubber.press('ArrowLeft'));
    await editing(page, watch, click);

    await iterations.press('End');
    await setTimeout(AFTERMATH_MS);
    const { sinceInput } = await timeToRun(page, 'keydown', () => iterations.press('Home'));
    results.push([`Cancelling a long run, to one step drawn in its place, ${size}`, `${figure(sinceInput)} ms`]);

    await looking(page, watch, click);
    const saved = await saving(page, watch, click);
    await watch('reading the rows of `scenario`', () => page.$eval('logit-lab', (lab) => lab.scenario.data.x.length));
    await page.evaluateOnNewDocument(`${probes};globalThis.entry = entry;entry.watchStalls()`);
    await visit('reloading from the autosave', () => page.reload());
    await withFile('saved.html', saved, (path) =>
      visit('opening the saved file', () => page.goto(pathToFileURL(path).href)),
    );
    return results;
  });
}
