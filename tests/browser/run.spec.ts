import { expect, pageUrl, test } from './lab.ts';

test('opens from disk, asks for nothing more, and fits without scrolling', async ({ lab, page }) => {
  const requests = [];
  page.on('request', (request) => request.url().startsWith('blob:') || requests.push(request.url()));
  await lab.open();
  await expect(lab.position).toHaveText('500 / 500');
  await expect(lab.diagnosis).toContainText(/Nearly there|Converged/);
  for (const [width, height] of [
    [1366, 768],
    [800, 560],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('tablist')).toBeInViewport({ ratio: 1 });
    await expect(lab.equation).toBeInViewport({ ratio: 1 });
  }
  expect(requests).toEqual([pageUrl]);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in ${colorScheme}`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await lab.open();
    await lab.expectAccessible();
    await lab.openSettings();
    await page.getByLabel('Show exact answer').check();
    await lab.button('Pin this run').click();
    await lab.choose('Test share', '30%');
    await lab.type(lab.alpha, '10');
    await lab.plot.press('n');
    await lab.openTab('Model');
    await expect(lab.diagnosis).toContainText('too large');
    await lab.expectAccessible();
  });
}

test('the opening run plays by itself, and an edit jumps to the end', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.open();
  await expect(lab.button('Pause')).toBeVisible();
  await lab.type(lab.alpha, '0.5');
  await expect(lab.position).toHaveText('500 / 500');
  await expect(lab.button('Play')).toBeVisible();
});

test('step, scrub and play move one playhead, which keeps its place', async ({ lab, page }) => {
  await lab.open();
  const { loss } = await lab.run();
  await lab.button('Go to the start').click();
  await expect(page.locator('.plot-hint')).toContainText('every point is 50%');
  await expect(lab.readout).toContainText('0.6931');
  await lab.button('Step forward').click();
  await page.getByLabel('Playhead').press('ArrowRight');
  await expect(lab.position).toHaveText('2 / 500');
  await expect(lab.readout).toContainText(loss[2].toFixed(4));
  await lab.type(lab.iterations, '800');
  await expect(lab.position).toHaveText('2 / 800');
  await lab.button('Play').click();
  await expect(lab.position).toHaveText('800 / 800');
  await lab.type(lab.iterations, '900');
  await expect(lab.position).toHaveText('900 / 900');
});

test('the fields take what people type, and explain what they cannot', async ({ lab, page }) => {
  await lab.open();
  await lab.type(lab.alpha, '0,25');
  await expect(lab.alpha).toHaveValue('0.25');
  await lab.type(lab.iterations, '１，２００');
  await expect(lab.position).toHaveText('1,200 / 1,200');
  await lab.type(lab.iterations, '0');
  await expect(lab.position).toHaveText('0 / 0');
  await lab.iterations.clear();
  await lab.iterations.pressSequentially('2000000\n');
  await expect(lab.notice).toContainText('at most 1,000,000');
  await expect(lab.position).toHaveText('0 / 0');
  await lab.type(lab.alpha, '-1');
  await expect(lab.notice).toContainText('above 0');
  await page.getByLabel('α slider').press('ArrowRight');
  await expect(lab.alpha).toHaveValue('0.3');
});

test('the loss follows the α slider, on an axis that holds still until it is let go', async ({ lab, page }) => {
  await lab.open();
  const { x, y, width, height } = await page.getByLabel('α slider').boundingBox();
  const chart = await page.locator('logit-loss').boundingBox();
  const axis = () => page.screenshot({ clip: { ...chart, width: 36, height: chart.height - 24 } });
  const before = await axis();
  await page.mouse.move(x + width * 0.58, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 5 });
  await expect(lab.alpha).toHaveValue('100');
  await expect(lab.diagnosis).toContainText('too large');
  expect((await axis()).equals(before)).toBe(true);
  await page.mouse.up();
  await expect.poll(async () => (await axis()).equals(before)).toBe(false);
});

test('the loss curve has a log scale and zooms', async ({ lab, page }) => {
  await lab.open();
  await lab.button('Log scale').click();
  await expect(lab.button('Log scale')).toHaveAttribute('aria-pressed', 'true');
  const chart = page.getByRole('img', { name: /^Loss curve/ });
  await chart.dragTo(chart, { sourcePosition: { x: 20, y: 90 }, targetPosition: { x: 84, y: 90 } });
  await chart.click({ position: { x: 250, y: 90 } });
  await expect(lab.position).toHaveText(/^2\d \/ 500$/);
  await lab.button('Show the whole run').click();
  await chart.click({ position: { x: 250, y: 90 } });
  await expect(lab.position).toHaveText(/^2\d\d \/ 500$/);
});

test('a long run streams in, and a change cancels it', async ({ lab, page }) => {
  await lab.open();
  await lab.openSettings();
  await page.getByRole('slider', { name: 'Points' }).press('End');
  await lab.expectPoints('100,000');
  await lab.type(lab.iterations, '1000000');
  await expect(page.getByRole('progressbar', { name: 'Training' })).toBeVisible();
  await expect(lab.position).toHaveText(/^[1-9],\d{3} \//);
  await lab.type(lab.iterations, '10');
  await expect(lab.position).toHaveText('10 / 10');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('every data set trains, with no NaN on screen even at an absurd α', async ({ lab, page }) => {
  await lab.open();
  await lab.openTab('Model');
  const menu = page.getByRole('combobox', { name: 'Data set' });
  for (const label of await menu.locator('option').allTextContents()) {
    await lab.choose('Data set', label);
    await expect(menu.locator('option:checked')).toHaveText(label);
    await lab.type(lab.alpha, '1e308');
    await expect(page.locator('.stale, progress:visible')).toHaveCount(0);
    await expect(page.locator('.main')).not.toContainText(/NaN|Infinity|undefined/);
    await expect(lab.notice).toHaveCount(0);
  }
});

test('without WebAssembly SIMD it says which browsers work', async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('invalid opcode'));
  });
  await page.goto(pageUrl);
  await expect(page.getByRole('alert')).toContainText('Safari 16.4');
});

test('a run whose gradient overflows in the units of the data is still drawn', async ({ lab, page }) => {
  await lab.open();
  await lab.element.evaluate((element) => {
    element.scenario = {
      version: 1,
      data: { x: [[0], [1], [2], [1e300]], y: [0, 1, 0, 1] },
      settings: { alpha: 2500, iterations: 10, lambda: 0.5, standardize: true },
    };
  });
  await expect(lab.position).toHaveText('10 / 10');
  await expect(lab.readout).toContainText(/Loss \d\.\d\de\d+/);
  await expect(lab.notice).toHaveCount(0);
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await expect(page.locator('.stale')).toHaveCount(0);
    await expect(page.locator('.main')).not.toContainText(/NaN|Infinity/);
  }
});
