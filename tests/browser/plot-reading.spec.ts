import { setScenario } from './hosts.ts';
import { expect, test } from './lab.ts';
import { card, rowsOf, watchWriting } from './plot.ts';

const names = ['Boundary', 'Earlier steps', /Predicts y = /, 'Misclassified', 'g: the sigmoid', /to add (a )?point/];
const label = (page, text) =>
  page
    .locator('.plot-labels g')
    .filter({ has: page.getByText(text, { exact: true }) })
    .first();

for (const [width, height] of [
  [1366, 768],
  [800, 560],
  [360, 640],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 400, isMobile: width < 400 });

    test('the first screen names its marks, clear of one another, until the user sets to work', async ({
      lab,
      page,
    }) => {
      await lab.open();
      for (const name of names) await expect(label(page, name)).toBeInViewport({ ratio: 1 });
      const collisions = await page.locator('.plot-labels text:first-of-type, .plot-zoom').evaluateAll((nodes) => {
        const boxes = nodes.map((node) => node.getBoundingClientRect());
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes.filter((a) => boxes.some((b) => meet(a, b))).length;
      });
      expect(collisions).toBe(0);
      expect(await page.locator('.plot-labels').evaluate((svg) => svg.getAnimations({ subtree: true }))).toEqual([]);
      await lab.click(0.2, 0.2);
      await lab.expectPoints(121);
      await expect(page.locator('.plot-labels')).toBeHidden();
    });
  });
}

test('the labels arrive as the opening run plays', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.open();
  await expect(label(page, 'Boundary')).toHaveCSS('animation-name', 'label-in');
  await expect(lab.position).toContainText('500 / 500');
  for (const name of names) await expect(label(page, name)).toHaveCSS('opacity', '1');
});

test('the key explains every mark, and closing it changes nothing', async ({ lab, page }) => {
  await lab.open();
  const key = page.getByRole('group', { name: 'Key to the plot' });
  await lab.button('Key to the plot').press('Enter');
  await expect(key).toContainText(
    /Boundary.*Faint lines.*Red lines.*Shading.*Ring.*Hollow point.*Sigmoid.*add a point/s,
  );
  await lab.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(key).toHaveCount(0);
  await lab.button('Key to the plot').click();
  await lab.click(0.1, 0.9);
  await expect(key).toHaveCount(0);
  expect((await rowsOf(lab)).y).toHaveLength(120);
});

test('the keyboard’s cursor shows as soon as Tab brings the focus', async ({ lab, page }) => {
  await lab.open();
  const picture = () => lab.plot.evaluate((canvas) => canvas.toDataURL());
  await lab.button('Clear all points').focus();
  const before = await picture();
  await page.keyboard.press('Tab');
  await expect(page.locator('.plot-keys')).toBeVisible();
  await expect.poll(picture).not.toBe(before);
  await lab.click(0.1, 0.1);
  await expect(page.locator('.plot-keys')).toBeHidden();
});

test('long numbers stand whole on the axes and the card', async ({ lab, page }) => {
  await lab.open();
  const written = await watchWriting(page);
  const x = [0, 100, 200, 400].map((more) => [1_700_000_123 + more, 44_361.25 + more]);
  await setScenario(lab.element, { version: 1, data: { x, y: [0, 1, 0, 1] } });
  expect((await written()).map(({ text }) => text)).toEqual(expect.arrayContaining(['1700000200', '44500']));
  await lab.plot.press('n');
  await expect(card(page)).toContainText('x₁ = 1700000123, x₂ = 44361.25');
});

test('drawn text takes the glyphs of the script that is chosen', async ({ lab, page }) => {
  await lab.open();
  const written = await watchWriting(page);
  const data = { x: [[0], [1], [2]], y: [0, 1, 0], features: ['骨'] };
  await setScenario(lab.element, { version: 1, data });
  for (const lang of ['zh-Hans', 'zh-Hant']) {
    await lab.element.evaluate((element, lang) => element.setAttribute('lang', lang), lang);
    await expect.poll(written).toContainEqual({ text: '骨', lang });
  }
});
