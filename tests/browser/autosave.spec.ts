import { expect, handPlaced, ready, scenarioOf, setScenario, test } from './hosts.ts';
import { LabPage } from './lab.ts';

async function draw(lab, count) {
  await lab.choose('Data set', 'Blank');
  await lab.expectPoints(0);
  for (let point = 1; point <= count; point++) await lab.click(0.15 * point, 0.4);
  await lab.expectPoints(count);
}

async function newTab(context, hash) {
  const lab = new LabPage(await context.newPage());
  await lab.open(hash);
  return lab;
}

test('work survives a reload made at once, and a new visit', async ({ lab, page, context }) => {
  await lab.open();
  await draw(lab, 3);
  await lab.type(lab.alpha, '0.9');
  const scenario = await scenarioOf(lab.element);
  await page.reload();
  await ready(lab.element);
  expect(await scenarioOf(lab.element)).toEqual(scenario);
  await page.close();
  expect(await scenarioOf((await newTab(context)).element)).toEqual(scenario);
});

test('a link puts earlier work one undo away, and its own edits survive a reload', async ({ lab, page }) => {
  await lab.open();
  await draw(lab, 3);
  await page.goto('about:blank');
  await lab.open('#dataset=moons&size=30');
  await lab.expectPoints(30);
  await page.keyboard.press('Control+z');
  await lab.expectPoints(3);
  await lab.button('Redo').click();
  await lab.expectPoints(30);
  await lab.click(0.95, 0.05);
  await lab.expectPoints(31);
  await page.reload();
  await lab.expectPoints(31);
  await lab.button('Reset').click();
  await lab.expectPoints(30);
});

test('a link followed in the same page does not write over the work before it', async ({ lab, page }) => {
  await lab.open();
  await draw(lab, 2);
  await lab.open('#dataset=xor');
  await lab.expectPoints(120);
  await lab.type(lab.alpha, '2');
  await page.reload();
  await ready(lab.element);
  await expect(lab.alpha).toHaveValue('2');
  await lab.button('Undo').click();
  await lab.expectPoints(2);
});

test('an exercise’s locks do not follow the user to the plain page', async ({ lab, page }) => {
  await lab.open('#dataset=xor&lock=points&hide=header');
  await lab.type(lab.alpha, '2');
  await page.goto('about:blank');
  await lab.open();
  expect(await scenarioOf(lab.element)).toMatchObject({ settings: { alpha: 2 }, view: { lock: [], hide: [] } });
});

for (const [hash, reason] of [
  ['#s=1.eJyrVipLLSrOzM9&alpha=9', 'damaged'],
  ['#s=2.anything', 'newer'],
]) {
  test(`a ${reason} link says so and loses nothing`, async ({ lab, page }) => {
    await lab.open();
    await draw(lab, 2);
    const scenario = await scenarioOf(lab.element);
    await page.goto('about:blank');
    await lab.open(hash);
    await expect(lab.notice).toContainText(reason);
    expect(await scenarioOf(lab.element)).toEqual(scenario);
  });
}

test('two tabs keep their own work, and both can be reached once they are closed', async ({ lab, context }) => {
  await lab.open();
  await draw(lab, 2);
  await lab.page.reload();
  const other = await newTab(context);
  await other.expectPoints(2);
  await other.click(0.8, 0.8);
  await other.click(0.6, 0.8);
  for (const [tab, count] of [
    [lab, 2],
    [other, 4],
  ]) {
    await tab.page.reload();
    await tab.expectPoints(count);
    await tab.page.close();
  }
  const later = await newTab(context);
  await later.expectPoints(4);
  await later.button('Undo').click();
  await later.expectPoints(2);
});

test('large data survives a reload', async ({ lab, page }) => {
  await lab.open();
  const sum = () => lab.element.evaluate(({ scenario }) => scenario.data.x.reduce((sum, [a, b]) => sum + a * b, 0));
  await lab.element.evaluate((element) => {
    const x = Float64Array.from({ length: 400_000 }, (_, cell) => Math.sin(cell));
    element.scenario = {
      version: 1,
      data: { x, y: Uint8Array.from({ length: 200_000 }, (_, row) => row % 2) },
      settings: { iterations: 2 },
    };
  });
  const before = await sum();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.reload();
  await lab.expectPoints('200,000');
  expect(await sum()).toBe(before);
});

test('where storage throws, the page works and says that it keeps nothing', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await lab.open();
  await setScenario(lab.element, handPlaced);
  await expect(lab.notice).toContainText('not keeping your work');
  await lab.choose('Language', '简体中文');
  await expect(lab.notice).toContainText('无法保存');
});

test('the page follows the browser’s language until another is chosen', async ({ browser }) => {
  const lab = await newTab(await browser.newContext({ locale: 'zh-HK' }));
  await expect(lab.page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await lab.choose('語言', 'English');
  await lab.page.reload();
  await expect(lab.alpha).toBeVisible();
  await expect(lab.page.locator('html')).toHaveAttribute('lang', 'en');
});
