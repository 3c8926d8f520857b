import { loadEngine } from '../../dist/engine.js';
import { expect, handPlaced, ready, scenarioOf, script, setScenario, test } from './hosts.ts';

const engine = await loadEngine();
const trained = ({ data, settings }) => [...engine.train(data, settings).weights];
const weights = async (lab) => (await lab.run()).weights;
const setAttributes = (lab, pairs) =>
  lab.element.evaluate((element, pairs) => {
    for (const [name, value] of pairs)
      value === null ? element.removeAttribute(name) : element.setAttribute(name, value);
  }, pairs);

test('the run is the engine’s, with its defaults, and the scenario reads back', async ({ lab, host }) => {
  await host(`${script}<logit-lab></logit-lab>`);
  expect(await weights(lab)).toEqual(trained(await scenarioOf(lab.element)));
  const bare = { version: 1, data: handPlaced.data };
  expect(await setScenario(lab.element, bare)).toEqual(trained(bare));
  expect((await scenarioOf(lab.element)).data).toMatchObject(bare.data);

  const emptyClass = { ...bare, data: { ...bare.data, classes: ['a', 'b', 'c'] } };
  expect(await setScenario(lab.element, emptyClass)).toEqual(trained(await scenarioOf(lab.element)));
});

test('a bad scenario throws and changes nothing, and the host’s arrays stay its own', async ({ lab, host }) => {
  await host(`${script}<logit-lab></logit-lab>`);
  const before = await scenarioOf(lab.element);
  await expect(setScenario(lab.element, { ...handPlaced, settings: { alpha: -1 } })).rejects.toThrow('settings.alpha');
  await expect(setScenario(lab.element, { ...handPlaced, version: 2 })).rejects.toThrow('newer');
  expect(await scenarioOf(lab.element)).toEqual(before);

  const read = await lab.element.evaluate((element) => {
    const data = { x: new Float64Array([1, 2]), y: new Uint8Array([0, 1]) };
    element.scenario = { version: 1, data };
    data.x[0] = data.y[0] = element.scenario.settings.alpha = 9;
    return element.scenario;
  });
  expect(read).toMatchObject({ data: { x: [[1], [2]], y: [0, 1] }, settings: { alpha: 0.1 } });
});

test('a scenario may be set before the script runs, or before the element is connected', async ({ page, host }) => {
  const json = JSON.stringify(handPlaced);
  await host(`<logit-lab alpha="5"></logit-lab><script>document.querySelector('logit-lab').scenario = ${json}</script>${script}
    <script>document.body.append(Object.assign(document.createElement('logit-lab'), { scenario: ${json} }))</script>`);
  const runs = await page.locator('logit-lab').evaluateAll((all) => all.map(({ run }) => [...run.weights]));
  expect(runs).toEqual([trained(handPlaced), trained(handPlaced)]);
});

test('attributes are live, in any order, and several in a tick make one run', async ({ lab, host, site, page }) => {
  site.put('example.json', JSON.stringify(handPlaced));
  await host(`${script}<logit-lab iterations="40" dataset="Moons" alpha="2"></logit-lab>`);
  expect((await scenarioOf(lab.element)).settings).toMatchObject({ alpha: 2, iterations: 40 });
  await expect(page.getByRole('combobox', { name: 'Data set' })).toHaveValue('moons');

  await page.evaluate(() => {
    window.runs = [];
    document.addEventListener('run', ({ detail }) => window.runs.push(detail.iterations));
  });
  await setAttributes(lab, [
    ['alpha', '0.5'],
    ['dataset', 'xor'],
    ['iterations', '7'],
  ]);
  await expect.poll(() => page.evaluate(() => window.runs)).toEqual([7]);
  await expect(lab.alpha).toHaveValue('0.5');

  await setAttributes(lab, [
    ['alpha', '0.75'],
    ['src', 'example.json'],
    ['dataset', null],
  ]);
  await expect.poll(() => weights(lab)).toEqual(trained({ ...handPlaced, settings: { alpha: 0.75, iterations: 7 } }));

  await setAttributes(lab, [
    ['theme', 'dark'],
    ['hide', 'iterations, loss'],
    ['lock', 'alpha'],
  ]);
  await expect(lab.iterations).toHaveCount(0);
  await expect(lab.alpha).toBeDisabled();
  await expect(page.locator('.lab')).toHaveCSS('color-scheme', 'dark');
  await setAttributes(lab, [
    ['hide', null],
    ['lang', 'zh-TW'],
  ]);
  await expect(page.getByLabel('迭代次數', { exact: true })).toBeVisible();
});

for (const [attribute, reason] of [
  ['alpha="fast"', 'alpha must be number'],
  ['dataset="mars"', 'dataset must be'],
  ['lock="alpha everything"', '"everything"'],
  ['src="gone.json"', 'gone.json (HTTP 404)'],
  ['src="index.html"', 'not JSON'],
  [`scenario='{"version":7}'`, 'newer'],
]) {
  test(`${attribute} is reported, and the playground opens all the same`, async ({ lab, host, page }) => {
    await host(`<logit-lab ${attribute}></logit-lab>
      <script>document.querySelector('logit-lab').addEventListener('error', (event) => { window.heard = event.detail.message })</script>${script}`);
    await expect(lab.notice).toContainText(reason);
    expect(await page.evaluate(() => window.heard)).toContain(reason);
    expect((await lab.run()).iterations).toBe(500);
  });
}

test('the host’s locks hold against undo, the plot and a dropped file', async ({ lab, host, page }) => {
  await host(`${script}<logit-lab alpha="1" lock="alpha points"></logit-lab>`);
  await setAttributes(lab, [['alpha', '2']]);
  await lab.type(lab.iterations, '9');
  await lab.click(0.9, 0.1);
  for (let press = 0; press < 4; press++) await page.keyboard.press('Control+z');
  await expect(lab.notice).toContainText('locked');
  await expect(lab.iterations).toHaveValue('500');
  await expect(lab.alpha).toHaveValue('2');

  await setAttributes(lab, [['lock', 'alpha']]);
  await lab.button('Close').click();
  await lab.element.evaluate((element, json) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([json], 'other.json'));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, JSON.stringify(handPlaced));
  await expect(lab.notice).toContainText('locked');
  await lab.expectPoints(120);
});

test('undo does not lead out of an embedded exercise', async ({ lab, host, page }) => {
  await host(`${script}<logit-lab></logit-lab>`);
  await setScenario(lab.element, { ...handPlaced, view: { lock: ['points', 'settings'] } });
  await lab.plot.focus();
  for (const key of ['Control+z', 'Enter', 'n', 'Delete', '1']) await page.keyboard.press(key);
  expect((await scenarioOf(lab.element)).data).toMatchObject(handPlaced.data);
});

test('every figure has drawn a run before the host hears of it, with no text that forces a layout', async ({
  lab,
  host,
}) => {
  await host(`${script}<logit-lab></logit-lab>`);
  await lab.openTab('Landscape');
  await expect(lab.element.locator('.ramp')).toContainText(/\d/);
  const calls = await lab.element.evaluate((element) => {
    const calls = new Set();
    for (const name of ['clearRect', 'fillText']) {
      const method = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...inputs) {
        if (this.canvas.isConnected) calls.add(`${name} ${this.canvas.parentElement.localName}`);
        method.apply(this, inputs);
      };
    }
    element.setAttribute('alpha', '0.5');
    return new Promise((resolve) => element.addEventListener('run', () => resolve([...calls].sort())));
  });
  expect(calls).toEqual(['clearRect logit-landscape-figure', 'clearRect logit-loss', 'clearRect logit-plot']);
});

test('it is ready while hidden or off screen, and draws once shown', async ({ page, host }) => {
  await host(
    `${script}<div hidden><logit-lab></logit-lab></div><div style="height: 9000px"></div><logit-lab></logit-lab>`,
  );
  expect(await page.locator('logit-lab').evaluateAll((all) => all.map(({ run }) => run.iterations))).toEqual([
    500, 500,
  ]);
  await page.evaluate(() => document.querySelector('[hidden]').removeAttribute('hidden'));
  const painted = (canvas) => canvas.width > 400 && canvas.getContext('2d').getImageData(200, 200, 1, 1).data[3] > 0;
  await expect.poll(() => page.locator('logit-plot canvas').first().evaluate(painted)).toBe(true);
});

test('a move loses nothing, and removal ends its worker', async ({ lab, host, page }) => {
  await host(`${script}<logit-lab dataset="blank"></logit-lab><aside></aside>${script}`);
  await lab.click(0.3, 0.3);
  await lab.click(0.7, 0.7);
  await lab.type(lab.alpha, '0.7');
  await lab.element.evaluate((element) => document.querySelector('aside').append(element));
  await lab.expectPoints(2);
  expect(page.workers()).toHaveLength(1);

  await lab.element.evaluate((element) => {
    window.taken = element;
    element.setAttribute('iterations', '1000000');
    element.remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => {
    window.taken.setAttribute('iterations', '11');
    document.body.append(window.taken);
  });
  await expect(lab.position).toHaveText('11 / 11');
  await expect(lab.alpha).toHaveValue('0.7');
  await expect(lab.notice).toHaveCount(0);
});

test('a removed element can be collected', async ({ page, host }) => {
  await host(`${script}<logit-lab></logit-lab>`);
  await page.evaluate(() => {
    window.gone = new WeakRef(document.querySelector('logit-lab'));
    window.gone.deref().remove();
  });
  const collected = async () => {
    await page.requestGC();
    return page.evaluate(() => window.gone.deref() === undefined);
  };
  await expect.poll(collected).toBe(true);
});

test('ten share one compiled module, and those out of sight are idle', async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    window.calls = { compile: 0, requestAnimationFrame: 0 };
    for (const [owner, name] of [
      [WebAssembly, 'compile'],
      [window, 'requestAnimationFrame'],
    ]) {
      const original = owner[name];
      owner[name] = (...given) => ++window.calls[name] && original(...given);
    }
  });
  await host(`${script}<div style="height: 2000px"></div>${'<logit-lab></logit-lab>'.repeat(10)}`);
  const calls = await page.evaluate(() => window.calls);
  expect(calls.compile).toBe(1);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.calls)).toEqual(calls);

  await page.locator('logit-lab').nth(5).scrollIntoViewIfNeeded();
  await expect(page.locator('logit-lab').nth(5).getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(page.locator('.position').first()).toHaveText('1 / 500');
  await ready(page.locator('logit-lab').last());
});
