import { customers, load } from './files.ts';
import { expect, test } from './lab.ts';

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const cell = (page, name) => page.getByLabel(name, { exact: true });
const rowsOf = (lab) => lab.element.evaluate(({ scenario: { data } }) => ({ x: [...data.x].flat(), y: [...data.y] }));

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
