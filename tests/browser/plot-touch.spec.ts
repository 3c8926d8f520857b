import { margins } from '../../web/ui/canvas/axes.ts';
import { expect, test } from './lab.ts';
import { card, rowsOf, show } from './plot.ts';
import { fingersOn } from './touch.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
test.beforeEach(({ lab }) => lab.open());

const four = {
  x: [
    [30, 2],
    [60, 3],
    [80, 8],
    [10, 6],
  ],
  y: [0, 1, 0, 1],
};
const topOf = async (lab) => (await lab.plot.boundingBox()).y;

/** Each leaves the focus somewhere else. */
const preludes = {
  nothing: () => {},
  'the plot': (lab) => lab.plot.focus(),
  'a class button': (lab) => lab.button('y = 1').tap(),
  async Undo(lab) {
    await lab.button('Clear all points').tap();
    await lab.button('Undo').tap();
  },
};

test('the plot, α and the loss are in sight together, with the buttons clear of the points', async ({ lab, page }) => {
  for (const part of [lab.plot, lab.alpha, page.locator('logit-loss')]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.lab').evaluate((lab) => lab.scrollWidth)).toBe(360);
  const plot = await lab.plot.boundingBox();
  for (const buttons of [page.locator('.plot-zoom'), lab.button('Key to the plot')]) {
    await expect(buttons).toBeInViewport({ ratio: 1 });
    expect((await buttons.boundingBox()).x).toBeGreaterThanOrEqual(plot.x + plot.width - margins.right);
  }
});

test('a swipe up from the cloud of points only scrolls, six times in six', async ({ lab, page }) => {
  const fingers = await fingersOn(page);
  const [rows, top] = [await rowsOf(lab), await topOf(lab)];
  for (let swipe = 0; swipe < 6; swipe += 1) {
    await Object.values(preludes)[swipe % 4](lab);
    await fingers.swipe(await lab.spot(0.4 + 0.05 * swipe, 0.5), [10 * (swipe - 3), -110]);
    await expect.poll(() => topOf(lab)).toBeLessThan(top - 50);
    expect(await rowsOf(lab)).toEqual(rows);
    await page.locator('.header').evaluate((header) => header.scrollIntoView());
    await expect.poll(() => topOf(lab)).toBe(top);
  }
  await expect(lab.button('Undo')).toBeDisabled();
});

for (const [name, prelude] of Object.entries(preludes)) {
  test(`after ${name}, a point that is held goes all the way up, and the page stays`, async ({ lab, page }) => {
    const [fingers, place] = [await fingersOn(page), await show(lab, four)];
    await prelude(lab);
    const [top, from, to] = [await topOf(lab), await place([30, 2]), await place([30, 9])];
    await fingers.down(from);
    await fingers.rest();
    await fingers.slide([0, to[1] - from[1]]);
    await fingers.up();
    await expect.poll(async () => (await rowsOf(lab)).x[0][1]).toBeCloseTo(9, 0);
    expect(await topOf(lab)).toBe(top);
    await lab.button('Undo').tap();
    expect(await rowsOf(lab)).toEqual(four);
  });
}

test('a point needs no holding if it is selected, or sets off sideways', async ({ lab, page }) => {
  const [fingers, place] = [await fingersOn(page), await show(lab, four)];
  const top = await topOf(lab);
  await fingers.down(await place([30, 2]));
  await fingers.slide([24, 0]);
  await fingers.slide([0, -130]);
  await fingers.up();
  await page.touchscreen.tap(...(await place([60, 3])));
  await expect(card(page)).toBeVisible();
  await fingers.swipe(await place([60, 3]), [0, -110]);
  await expect.poll(async () => (await rowsOf(lab)).x.slice(0, 2).map(([, up]) => up > 7.5)).toEqual([true, true]);
  expect(await topOf(lab)).toBe(top);
});

test('a gesture that is cancelled, or becomes a pinch, changes no point and leaves no step', async ({ lab, page }) => {
  const [fingers, place] = [await fingersOn(page), await show(lab, four)];
  await lab.button('Clear all points').tap();
  await lab.button('Undo').tap();
  const from = await place([30, 2]);
  const begin = async () => {
    await fingers.down(from);
    await fingers.slide([80, -16]);
    await expect.poll(() => rowsOf(lab)).not.toEqual(four);
  };
  for (const tool of [null, 'Erase', 'Spray brush']) {
    if (tool) await lab.button(tool).tap();
    await begin();
    await fingers.cancel();
    await expect.poll(() => rowsOf(lab)).toEqual(four);
  }
  await begin();
  await fingers.down([from[0] + 80, from[1] - 16], [from[0], from[1] - 80]);
  await fingers.slide([30, 0], [-30, 0]);
  await fingers.up();
  await expect.poll(() => lab.element.evaluate(({ scenario }) => scenario.view.bounds.right)).toBeLessThan(100);
  expect(await rowsOf(lab)).toEqual(four);
  await lab.button('Redo').tap();
  await lab.expectPoints(0);
});

test('a tap adds a point, unless it closes a card', async ({ lab, page }) => {
  const place = await show(lab, four);
  const tap = async (values) => page.touchscreen.tap(...(await place(values)));
  await tap([30, 2]);
  await expect(card(page)).toBeVisible();
  await tap([50, 8]);
  await expect(card(page)).toHaveCount(0);
  await lab.expectPoints(4);
  await tap([90, 2]);
  await lab.expectPoints(5);
});

test('neither the card nor the one-class hint covers the points', async ({ lab, page }) => {
  const place = await show(lab, { ...four, y: [0, 0, 0, 0] });
  const foot = (await place([0, 0]))[1];
  expect((await page.locator('.plot-hint').boundingBox()).y).toBeGreaterThanOrEqual(foot);
  await page.touchscreen.tap(...(await place([80, 8])));
  await expect(card(page)).toBeInViewport({ ratio: 1 });
  expect((await card(page).boundingBox()).y).toBeGreaterThanOrEqual(foot);
});

test('long class names keep the words that tell them apart', async ({ lab, page }) => {
  await show(lab, { ...four, label: 'Survived the whole voyage', classes: ['0', '1'] });
  for (const own of ['0', '1']) {
    const text = page.locator('.chip').getByText(own, { exact: true });
    await expect(text).toBeInViewport({ ratio: 1 });
    expect(await text.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  }
});
