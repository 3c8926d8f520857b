import { setScenario } from './hosts.ts';
import { expect, test } from './lab.ts';
import { card, rowsOf, show } from './plot.ts';

async function blankWithTwoPoints(lab) {
  await lab.open();
  await lab.choose('Data set', 'Blank');
  await expect(lab.page.locator('.plot-hint')).toContainText('add a point');
  await lab.click(0.3, 0.6);
  await expect(lab.page.locator('.plot-hint')).toContainText('Choose “y = 1”');
  await lab.button('y = 1').click();
  await lab.click(0.7, 0.4);
  await expect(lab.page.locator('.plot-hint')).toHaveCount(0);
  await expect(lab.readout).toContainText('100% correct');
}

test('points are added, selected, relabelled and deleted by mouse', async ({ lab, page }) => {
  await blankWithTwoPoints(lab);
  await lab.click(0.7, 0.4);
  await expect(card(page)).toContainText(/x₁ = \d.*P\(y = 1\) = (99|>99)\.\d% ·\s+loss 0\.00/s);
  await lab.expectPoints(2);
  await lab.choose('Class of this point', 'y = 0');
  await expect(page.locator('.plot-hint')).toContainText('One class so far');
  await lab.button('Delete this point').click();
  await lab.expectPoints(1);
  await expect(card(page)).toHaveCount(0);
});

test('the run follows a drag, which is undone in one step', async ({ lab, page }) => {
  await blankWithTwoPoints(lab);
  const before = await lab.equation.textContent();
  await page.mouse.move(...(await lab.spot(0.7, 0.4)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.spot(0.4, 0.2)), { steps: 8 });
  await expect(lab.equation).not.toHaveText(before);
  await page.mouse.up();
  await page.keyboard.press('Control+z');
  await expect(lab.equation).toHaveText(before);
  await lab.button('Redo').click();
  await expect(lab.equation).not.toHaveText(before);
  await lab.expectPoints(2);
});

test('the brush sprays, the eraser erases, and clear can be undone', async ({ lab }) => {
  await blankWithTwoPoints(lab);
  await lab.button('Spray brush').click();
  await lab.drag([0.2, 0.2], [0.6, 0.2]);
  await expect(lab.plot).toHaveAccessibleName(/, \d\d points/);
  await lab.button('Clear all points').click();
  await lab.expectPoints(0);
  await lab.button('Undo').click();
  await expect(lab.plot).toHaveAccessibleName(/, \d\d points/);
  await lab.button('Undo').click();
  await lab.expectPoints(2);
  await lab.button('Erase').click();
  await lab.click(0.3, 0.6);
  await lab.expectPoints(1);
});

test('pan and zoom move the points on screen and change no data', async ({ lab, page }) => {
  await blankWithTwoPoints(lab);
  const before = await lab.equation.textContent();
  await lab.drag([0.5, 0.8], [0.6, 0.8]);
  await expect(async () => {
    await page.mouse.move(...(await lab.spot(0.8, 0.4)));
    await expect(lab.plot).toHaveCSS('cursor', 'grab', { timeout: 200 });
  }).toPass();
  const panned = await lab.plot.screenshot();
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await lab.plot.screenshot()).equals(panned)).toBe(false);
  const zoomed = await lab.plot.screenshot();
  await page.keyboard.press('f');
  await expect.poll(async () => (await lab.plot.screenshot()).equals(zoomed)).toBe(false);
  await expect(lab.equation).toHaveText(before);
  await lab.expectPoints(2);
});

test('all of it works by keyboard, and is said aloud', async ({ lab, page }) => {
  await lab.open();
  await lab.choose('Data set', 'Blank');
  await expect(page.locator('.plot-hint')).toContainText('add a point');
  await lab.plot.focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Shift+ArrowLeft', 'Enter', '1', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter');
  await expect(lab.readout).toContainText('100% correct');
  const spoken = page.locator('logit-narrator');
  await expect(spoken).toContainText(/Added y = 1; x₁ = 0\.\d+, x₂ = 0/);
  await expect(spoken).toContainText(/straight line from .* y = 0 at the top left, y = 1 at the top right/);
  await press('n', 'Shift+ArrowUp');
  await expect(card(page)).toContainText(/x₁ = −0\.\d+, x₂ = 0\.\d+/);
  await press('1');
  await expect(page.locator('.plot-hint')).toContainText('One class so far');
  await press('Delete');
  await lab.expectPoints(1);
});

test('"+" adds a class, which trains by softmax', async ({ lab }) => {
  await blankWithTwoPoints(lab);
  await lab.button('Add a class').click();
  await lab.click(0.3, 0.2);
  await expect(lab.equation).toContainText('P(y = 2) ∝ exp(');
  await expect.poll(async () => (await lab.run()).weights.length).toBe(9);
  await lab.button('Remove the class y = 2 and its points').click();
  await lab.expectPoints(2);
});

test('a quick drag among very many points ends under the pointer, and is one step to undo', async ({ lab, page }) => {
  await lab.open();
  // Away from the crowd, where a new point is sure to be among those that are drawn.
  const view = { bounds: { left: 100, right: 110, bottom: 100, top: 110 } };
  const data = { dataset: 'blobs', size: 300_000 };
  await setScenario(lab.element, { version: 1, data, settings: { iterations: 1 }, view });
  const newest = () => lab.element.evaluate(({ scenario }) => scenario.data.x.at(-1));
  await lab.click(0.9, 0.1);
  await lab.expectPoints('300,001');
  const added = await newest();
  await lab.click(0.9, 0.9);
  await lab.expectPoints('300,002');
  const wanted = await newest();
  await page.keyboard.press('Control+z');
  await lab.drag([0.9, 0.1], [0.9, 0.9]);
  await expect.poll(async () => (await newest())[1]).toBeCloseTo(wanted[1], 1);
  await page.keyboard.press('Control+z');
  expect(await newest()).toEqual(added);
});

test('a quick stroke of the eraser takes every point on its way, and no other', async ({ lab, page }) => {
  await lab.open();
  const x = [...Array.from({ length: 9 }, (_, step) => [10 * step + 10, step + 1]), [10, 9], [90, 1]];
  const place = await show(lab, { x, y: x.map((_, row) => row % 2) });
  await lab.button('Erase').click();
  await page.mouse.move(...(await place([5, 0.5])));
  await page.mouse.down();
  await page.mouse.move(...(await place([95, 9.5])));
  await page.mouse.up();
  expect((await rowsOf(lab)).x).toEqual(x.slice(9));
});

test('a point that is added to a crowd is drawn, and can be selected', async ({ lab, page }) => {
  await lab.open();
  const y = Array.from({ length: 60_000 }, (_, row) => row % 2);
  await setScenario(lab.element, {
    version: 1,
    data: { x: y.map((label) => [label, label]), y },
    settings: { iterations: 5 },
  });
  for (const [added, across] of [0.4, 0.5, 0.6].entries()) {
    await lab.click(across, 0.3);
    await lab.expectPoints(`60,00${added + 1}`);
    await lab.click(across, 0.3);
    await expect(card(page)).toBeVisible();
    await lab.expectPoints(`60,00${added + 1}`);
    await page.keyboard.press('Escape');
  }
});
