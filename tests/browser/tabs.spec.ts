import { customers, load } from './files.ts';
import { expect, test } from './lab.ts';

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const cell = (page, name) => page.getByLabel(name, { exact: true });
const formOf = (page) => page.getByRole('group', { name: 'Predict a new case' });
const rowsOf = (lab) => lab.element.evaluate(({ scenario: { data } }) => [...data.x].flat());

const shoppers = [
  'year,salary,seconds,Survived the first winter',
  ...Array.from({ length: 90 }, (_, i) => {
    const salary = 15_000.25 + ((i * 7919) % 131) * 1000;
    return [2007 + (i % 3), salary, 1_700_000_123 + ((i * 37) % 50), Number(salary / 1000 + 60 * Math.sin(i * i) > 80)];
  }),
].join('\n');

test.describe('a table in the Data tab', () => {
  test.beforeEach(async ({ lab }) => {
    await lab.open();
    await load(lab, shoppers, 90);
    await lab.openTab('Data');
  });

  test('is read-only until it is unlocked', async ({ lab, page }) => {
    await expect(cell(page, 'salary, row 1')).not.toBeEditable();
    await expect(page.locator('logit-row-table tbody').locator('select, button')).toHaveCount(0);
    await expect(lab.button('Add row')).toHaveCount(0);
    await lab.type(formOf(page).getByRole('textbox', { name: 'salary' }), '87000');
    await lab.expectPoints(90);
    await lab.expectAccessible();

    await lab.button('Unlock').click();
    await expect(page.getByRole('switch')).toBeChecked();
    await expect(cell(page, 'salary, row 1')).toBeEditable();
    await lab.button('Add row').dblclick();
    await lab.expectPoints(91);
    expect((await rowsOf(lab)).at(-2)).toBe(87_000);
  });

  test('has the switch itself where the plot’s tools are hidden', async ({ lab, page }) => {
    await lab.element.evaluate((element) => element.setAttribute('hide', 'tools'));
    await page.getByRole('tabpanel').getByRole('switch').click();
    await expect(page.getByRole('switch')).toHaveCount(1);
    await expect(cell(page, 'salary, row 1')).toBeEditable();
  });

  test('predicts a salary however it is written, and nothing from what is no number', async ({ lab, page }) => {
    await lab.button('Unlock').click();
    const form = formOf(page);
    const salary = form.getByRole('textbox', { name: 'salary' });
    await expect(form.getByRole('textbox', { name: 'year' })).toHaveValue('2008');
    const seconds = Number(await form.getByRole('textbox', { name: 'seconds' }).inputValue());
    const [bias, ...weights] = (await lab.run()).weights;
    const chance = sigmoid([2008, 87_000, seconds].reduce((z, value, j) => z + weights[j] * value, bias));
    for (const [good, bad, cause] of [
      ['87,000', '', 'salary needs a number'],
      ['$87000', '87k', 'the unit in “87k”'],
      ['174000/2', 'lots', '“lots” is not a number'],
    ]) {
      await salary.clear();
      await salary.pressSequentially(good);
      await expect(form.getByRole('status')).toContainText(`= 1: ${(100 * chance).toFixed(1)}%`);
      await lab.type(salary, bad);
      await lab.button('Add row').click({ force: true });
      await expect(salary).toHaveValue(bad);
      await expect(salary).toHaveAttribute('aria-invalid', 'true');
      await expect(form.getByRole('status')).toContainText(cause);
      await expect(form.getByRole('status')).not.toContainText('%');
    }
    await lab.expectPoints(90);
  });

  test('a cell that is given no number leaves the table unedited', async ({ lab, page }) => {
    await lab.button('Unlock').click();
    const salary = cell(page, 'salary, row 2');
    await salary.selectText();
    await salary.pressSequentially('87x\n');
    await expect(salary).toHaveAttribute('aria-invalid', 'true');
    await expect(page.locator('.table-switch .edited')).toHaveCount(0);
    await salary.selectText();
    await salary.pressSequentially('87.000\n', { delay: 60 });
    await expect(salary).toHaveValue('87000');
  });

  for (const turn of [400, 1e5]) {
    test(`typing after ${turn} px of the wheel goes to the cell that has the focus`, async ({ lab, page }) => {
      await lab.button('Unlock').click();
      const before = await rowsOf(lab);
      await cell(page, 'year, row 3').click();
      await page.keyboard.press('Control+a');
      await page.mouse.wheel(0, turn);
      await expect(cell(page, 'year, row 2')).toHaveCount(0);
      await page.keyboard.type('1999');
      expect(await rowsOf(lab)).toEqual(before.with(6, 1999));
      await expect(page.locator('[data-row="2"]')).toHaveCSS('opacity', '1');
    });
  }

  test('a cell that had the focus selects no row of the next table', async ({ lab, page }) => {
    await cell(page, 'year, row 3').click();
    await expect(page.locator('tr.selected')).toHaveCount(1);
    await load(lab, customers, 58);
    await expect(cell(page, 'income, row 3')).toBeVisible();
    await expect(page.locator('tr.selected')).toHaveCount(0);
  });

  test('a double click on a bin deletes one row', async ({ lab }) => {
    await lab.button('Unlock').click();
    const before = await rowsOf(lab);
    await lab.button('Delete row 2').dblclick();
    expect(await rowsOf(lab)).toEqual(before.toSpliced(3, 3));
  });

  for (const width of [1366, 360]) {
    test(`no number or class name is cut at ${width} px`, async ({ lab, page }) => {
      await page.setViewportSize({ width, height: 700 });
      const cut = () =>
        page
          .getByRole('tabpanel')
          .locator('input, th')
          .evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.value ?? one.textContent),
          );
      await expect(cell(page, 'seconds, row 1')).toHaveValue('1700000123');
      await expect.poll(cut).toEqual([]);
      await lab.openTab('Metrics');
      await expect(page.locator('.confusion')).toBeVisible();
      await expect.poll(cut).toEqual([]);
    });
  }
});

test('what is chosen in a tab lasts as long as the data', async ({ lab, page }) => {
  await lab.open('#testFraction=0.25&tab=metrics');
  const menu = (name) => page.getByRole('tabpanel').getByRole('combobox', { name, exact: true });
  const [first, second] = [0, 1].map((at) => formOf(page).getByRole('textbox').nth(at));
  await lab.choose('Measured on', 'Test rows');
  await lab.openTab('Landscape');
  await lab.choose('Up', 'θ₀ (Bias)');
  await lab.openTab('Data');
  await first.fill('12.5');
  await second.fill('some');
  await lab.button('Delete row 1').click();

  await lab.openTab('Metrics');
  await expect(menu('Measured on')).toHaveValue('test');
  await lab.openTab('Landscape');
  await expect(menu('Up')).toHaveValue('0');
  await lab.openTab('Data');
  await expect(first).toHaveValue('12.5');
  await expect(second).toHaveValue('some');

  await lab.choose('Data set', 'XOR');
  await expect(first).not.toHaveValue('12.5');
  await expect(second).not.toHaveAttribute('aria-invalid');
  await lab.openTab('Landscape');
  await expect(menu('Up')).toHaveValue('2');
});

test('every tab names the step that it shows', async ({ lab, page }) => {
  await lab.open('#iterations=40');
  for (const step of [40, 0]) {
    for (const tab of ['Landscape', 'Maths', 'Metrics', 'Model', 'Data']) {
      await lab.openTab(tab);
      await expect(page.getByRole('tabpanel')).toContainText(`At step ${step}`);
    }
    await lab.button('Go to the start').click({ force: true });
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a double tap on a bin deletes one row', async ({ lab, page }) => {
    await lab.open('#tab=data');
    const bin = lab.button('Delete row 2');
    await expect(formOf(page).getByRole('status')).toContainText('%');
    await bin.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await bin.boundingBox();
    const session = await page.context().newCDPSession(page);
    const place = { x: x + width / 2, y: y + height / 2 };
    const now = Date.now() / 1000;
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [place] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + at * 0.07 });
    }
    await lab.expectPoints(119);
  });
});
