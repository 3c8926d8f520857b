import { choose, customers } from './files.ts';
import { expect, test } from './lab.ts';

for (const [opener, saver] of [
  ['Share', 'Save HTML file'],
  ['Export', 'Loss and weights by iteration'],
  ['Export', 'Save descent.py'],
]) {
  test(`a failure of “${saver}” is told inside its dialog, which stays open`, async ({ lab, page }) => {
    await lab.open();
    await lab.button(opener).click();
    await page.evaluate(() => {
      URL.createObjectURL = () => {
        throw new Error('no room');
      };
    });
    await lab.button(saver).click();
    const shown = lab.notice.filter({ visible: true });
    await expect(shown).toHaveText('Something went wrong: no room');
    // A click reaches only what no dialog covers.
    await shown.getByRole('button', { name: 'Close' }).click();
    await expect(shown).toHaveCount(0);
    await expect(lab.button(saver)).toBeEnabled();
  });
}

test('a refusal of the file that came before is not shown with the next', async ({ lab, page }) => {
  await lab.open();
  await choose(page, 'empty.csv', '');
  await expect(lab.notice).toContainText('is empty');
  await choose(page, 'customers.csv', customers);
  await expect(lab.button('Use this data')).toBeEnabled();
  await expect(lab.notice).toHaveCount(0);
});
