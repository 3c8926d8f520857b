import { expect, test } from './lab.ts';

/** How many pixels of the chart are in a CSS colour, and the share of its height that they span beyond the first tenth. */
function inked(page, colour) {
  return page.locator('logit-loss canvas').evaluate((canvas, wanted) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const rows = [];
    for (let at = 0; at < data.length; at += 4) {
      const matches = data[at + 3] > 200 && wanted.every((channel, index) => Math.abs(data[at + index] - channel) < 8);
      if (matches && (at / 4) % width > width * 0.2) rows.push(Math.floor(at / 4 / width));
    }
    return { count: rows.length, height: 1 - Math.min(...rows) / height };
  }, colour.match(/\d+/g).map(Number));
}

const swatches = (page) =>
  page.locator('.pins .swatch').evaluateAll((all) => all.map((swatch) => getComputedStyle(swatch).color));

test('pins keep their colours, are all drawn, and follow the playhead', async ({ lab, page }) => {
  await lab.open();
  await lab.openSettings();
  const losses = [];
  for (const optimizer of ['Batch', 'Momentum', 'Adam']) {
    await lab.choose('Optimiser', optimizer);
    await lab.button('Pin this run').click();
    await expect(page.locator('.pins li').last()).toContainText(/0\.25\d\d/);
    losses.push((await lab.run()).loss);
  }
  const colours = await swatches(page);
  expect(new Set(colours).size).toBe(3);
  await expect.poll(async () => (await inked(page, colours[2])).count).toBeGreaterThan(100);
  const figures = page.locator('.pins .note');
  await expect(figures.nth(2)).toContainText('from iteration');
  expect(new Set(await figures.allTextContents()).size).toBe(3);

  await lab.button('Go to the start').click();
  for (let step = 0; step < 3; step += 1) await lab.button('Step forward').click();
  await expect(figures).toHaveText(losses.map((loss) => loss[3].toFixed(4)));

  await lab.button('Unpin Batch').click();
  await expect.poll(() => swatches(page)).toEqual(colours.slice(1));
  await page.reload();
  await expect.poll(() => swatches(page)).toEqual(colours.slice(1));
});

test('an early spike leaves the chart, and does not flatten the rest', async ({ lab, page }) => {
  await lab.open('#initial=9,-9,9&alpha=1');
  await expect(lab.position).toHaveText('500 / 500');
  expect((await lab.run()).loss[0]).toBeGreaterThan(5);
  await expect.poll(async () => (await inked(page, '36 86 199')).height).toBeGreaterThan(0.25);
});

test('a double click shows the whole run, and leaves the playhead', async ({ lab, page }) => {
  await lab.open('#playhead=30');
  await lab.button('Magnify the curve').click();
  await page.getByRole('img', { name: /^Loss curve/ }).dblclick({ position: { x: 300, y: 90 } });
  await expect(lab.button('Show the whole run')).toHaveCount(0);
  await expect(lab.position).toHaveText('30 / 500');
});

test('a loss with the penalty is told from one without', async ({ lab }) => {
  await lab.open('#lambda=5&testFraction=0.3');
  await expect(lab.readout).toContainText(/with the penalty.*Test rows.*without it/s);
});

test('the settings leave the curve its room, and the diagnosis in sight', async ({ lab, page }) => {
  await lab.open('#testFraction=0.3');
  await lab.openSettings();
  for (const [width, height] of [
    [1366, 768],
    [1366, 650],
    [800, 560],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await page.locator('logit-loss').boundingBox()).height).toBeGreaterThan(150);
    if (width > 800) await expect(lab.diagnosis).toBeInViewport({ ratio: 1 });
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('α has a long slider, and a cue leads to the diagnosis', async ({ lab, page }) => {
    await lab.open();
    expect((await page.getByLabel('α slider').boundingBox()).width).toBeGreaterThan(220);
    await expect(page.locator('logit-loss')).toBeInViewport({ ratio: 1 });
    await lab.button('Diagnosis').tap();
    await expect(lab.diagnosis).toBeInViewport({ ratio: 0.99 });
  });
});
