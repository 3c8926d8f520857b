import { customers, download, load } from './files.ts';
import { expect, pageUrl, test } from './lab.ts';

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const cell = (page, name) => page.getByLabel(name, { exact: true });
const rowsOf = (lab) => lab.element.evaluate(({ scenario: { data } }) => ({ x: [...data.x].flat(), y: [...data.y] }));
const csvRows = (bytes) =>
  bytes
    .toString()
    .slice(1)
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));

test.describe('the Data tab', () => {
  test.beforeEach(({ lab }) => lab.open());

  test('rows are typed, edited and deleted by keyboard', async ({ lab, page }) => {
    await lab.choose('Data set', 'Blank');
    await lab.openTab('Data');
    await page.getByRole('group', { name: 'Predict a new case' }).getByRole('textbox').first().selectText();
    for (const [first, second, key] of [
      ['1,5', '2', 'Home'],
      ['30', '-4', 'End'],
      ['7', '8', 'End'],
    ]) {
      for (const text of [first, second]) {
        await page.keyboard.type(text);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press(key);
      await page.keyboard.press('Enter');
    }
    expect(await rowsOf(lab)).toEqual({ x: [1.5, 2, 30, -4, 7, 8], y: [0, 1, 1] });

    await cell(page, 'x₂, row 1').fill('2.25');
    await page.keyboard.press('ArrowDown');
    await expect(cell(page, 'x₂, row 2')).toBeFocused();
    await cell(page, 'y, row 3').selectOption('0');
    await lab.button('Delete row 2').click();
    expect(await rowsOf(lab)).toEqual({ x: [1.5, 2.25, 7, 8], y: [0, 0] });
  });

  test('each row and a new case get the model’s probability', async ({ lab, page }) => {
    await load(lab, customers, 58);
    await expect(lab.diagnosis).toContainText(/converged/i);
    await lab.openTab('Data');
    const [bias, age, income, , west] = (await lab.run()).weights;
    await expect(page.locator('logit-row-table tbody tr').first()).toContainText(
      sigmoid(bias + 20 * age + 20_000 * income).toFixed(4),
    );
    const form = page.getByRole('group', { name: 'Predict a new case' });
    await form.getByRole('textbox', { name: 'age (years)' }).fill('41');
    await form.getByRole('textbox', { name: 'income' }).fill('52000');
    await form.getByRole('combobox', { name: 'region' }).selectOption({ label: 'west' });
    await expect(form).toContainText(`yes: ${(100 * sigmoid(bias + 41 * age + 52_000 * income + west)).toFixed(1)}%`);
  });

  test('a long table holds only the rows in sight, and reaches its last', async ({ lab, page }) => {
    await load(lab, Array.from({ length: 150_000 }, (_, i) => `${i / 1000},${i % 2}`).join('\n'), '150,000');
    await lab.openTab('Data');
    await page.getByRole('group', { name: 'Rows' }).hover();
    await page.mouse.wheel(0, 1e8);
    await expect(cell(page, 'x₁, row 150,000')).toHaveValue('149.999');
    await expect(cell(page, 'x₁, row 150,000')).toBeInViewport({ ratio: 0.9 });
    expect(await page.locator('logit-row-table tr').count()).toBeLessThan(30);
  });
});

test.describe('export', () => {
  test('the tables hold what the page shows', async ({ lab, page }) => {
    await lab.open();
    await load(lab, customers.replace('income', '=cmd()'), 58);
    await lab.type(lab.iterations, '3000');
    await expect.poll(async () => (await lab.run()).iterations).toBe(3000);
    const { weights, loss } = await lab.run();
    await lab.button('Export').click();

    const rows = csvRows(await download(page, page.getByRole('button', { name: /^Data with predictions/ })));
    expect(rows[0].slice(1)).toEqual([
      "'=cmd()",
      '"region = south"',
      '"region = west"',
      'bought',
      'P(yes)',
      'predicted',
    ]);
    expect(rows).toHaveLength(59);
    for (const row of rows.slice(1)) {
      const probability = sigmoid(weights.reduce((z, weight, j) => z + weight * row[j - 1]));
      expect(Number(row[5])).toBeCloseTo(probability, 12);
      expect(row[6]).toBe(probability > 0.5 ? 'yes' : 'no');
    }

    const steps = csvRows(await download(page, lab.button('Loss and weights by iteration'))).slice(1);
    expect(steps.map((step) => Number(step[1]))).toEqual(loss);
    expect(steps.every((step) => step.length === 7)).toBe(true);
    expect(steps[3000].slice(2).map(Number)).toEqual(weights);
  });

  test('each plot is saved at a slide’s width, and the code is copied', async ({ lab, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await lab.open();
    await lab.openTab('Model');
    await expect(page.locator('logit-weight-paths')).toBeVisible();
    await lab.button('Export').click();
    const pictures = page.locator('.thumbnails button');
    await expect(pictures).toHaveCount(3);
    for (const button of await pictures.all()) {
      const png = await download(page, button);
      expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);
    }
    await lab.button('R').click();
    await lab.button('Copy as code').click();
    await expect(lab.button('✓ Copied')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain('glm(y ~ X');
    expect(copied.match(/^.*, [01]$/gm)).toHaveLength(120);
  });

  test('in a sandbox, the text is shown to copy', async ({ page }) => {
    await page.goto(pageUrl);
    await page.evaluate(() => {
      const srcdoc = document.documentElement.outerHTML;
      document.body.replaceChildren(
        Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', srcdoc, width: 900, height: 700 }),
      );
    });
    const frame = page.frameLocator('iframe');
    const shown = frame.getByRole('textbox', { name: 'Copy it from here' });
    await frame.getByRole('button', { name: 'Export' }).click();
    await frame.getByRole('button', { name: 'Copy as code' }).click();
    await expect(shown).toHaveValue(/import numpy/);
    await expect(shown).toBeFocused();
    await page.keyboard.press('Escape');
    await frame.getByRole('button', { name: 'Loss and weights by iteration' }).click();
    await expect(shown).toHaveValue(/^iteration,loss,Bias/);
  });
});
