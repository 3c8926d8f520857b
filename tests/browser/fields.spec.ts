import { expect, test } from './lab.ts';

test.beforeEach(({ lab }) => lab.open());

const alphaOf = (lab) => lab.element.evaluate(({ scenario }) => scenario.settings.alpha);

test('a field takes a fraction, and the threshold a percentage', async ({ lab, page }) => {
  await lab.type(lab.alpha, '1/4');
  await expect(lab.alpha).toHaveValue('0.25');
  await lab.openTab('Metrics');
  await lab.type(page.getByRole('textbox', { name: 'Threshold' }), '30%');
  await expect(page.getByRole('slider', { name: 'Threshold slider' })).toHaveValue('0.3');
});

for (const [text, cause] of [
  ['0.7.', 'is not a number'],
  ['1,500', 'could mean 1.5 or 1500'],
  ['2k', 'the unit in “2k” is not known'],
  ['', 'needs a number'],
]) {
  test(`“${text}” stays in its field, marked, and changes nothing`, async ({ lab, page }) => {
    const alpha = await alphaOf(lab);
    await lab.alpha.clear();
    await lab.alpha.pressSequentially(text);
    await page.keyboard.press('Tab');
    await expect(lab.notice).toContainText(cause);
    await expect(lab.alpha).toHaveValue(text);
    await expect(lab.alpha).toHaveAttribute('aria-invalid', 'true');
    await expect(lab.alpha).toHaveAccessibleDescription(new RegExp(cause));
    expect(await alphaOf(lab)).toBe(alpha);
    await expect(lab.button('Undo')).toBeDisabled();

    await lab.alpha.press('Escape');
    await expect(lab.alpha).toHaveValue(String(alpha));
    await expect(lab.alpha).not.toHaveAttribute('aria-invalid');
    await expect(lab.notice).toHaveCount(0);
  });
}

test('a long number is not cut', async ({ lab }) => {
  await lab.type(lab.alpha, '0.00012345');
  expect(await lab.alpha.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});
