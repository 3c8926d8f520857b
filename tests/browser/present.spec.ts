import { expect, test } from './lesson.ts';

test('in a lesson a clicker moves between steps, and leaves a hidden playhead alone', async ({ lab, lesson, page }) => {
  await lab.open('#lesson=alpha');
  await lab.button('Present').click();
  await page.keyboard.press('PageUp');
  await expect(lab.notice).toContainText('first step');
  for (const [key, step] of Object.entries({ PageDown: 2, ArrowRight: 3, ArrowLeft: 2, PageUp: 1 })) {
    await page.keyboard.press(key);
    await expect(lesson.task).toContainText(`Step ${step} of 4.`);
  }
  for (const key of [' ', 'Home']) await page.keyboard.press(key);
  await lab.type(lab.alpha, '1');
  await lesson.expectMet();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('PageDown');
  await expect(lesson.task).toContainText('Step 4 of 4.');
  await expect(lab.notice).toContainText('last step');
});

test('a step that shows the playhead can be played from the keyboard', async ({ lab, lesson, page }) => {
  await lab.open('#lesson=gradient');
  await lab.button('Present').click();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageDown');
  await lesson.expectUnmet();
  await page.keyboard.press('End');
  await lesson.expectMet();
});

for (const name of ['Data set', 'Language']) {
  test(`after the ${name} menu has been used or dismissed, the arrows step the run`, async ({ lab, page }) => {
    const menu = page.locator('.header select').nth(name === 'Language' ? 1 : 0);
    await lab.open();
    await lab.button('Present').click();
    await menu.click();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(menu).not.toHaveValue(/^(blobs|en)$/);
    const chosen = await menu.inputValue();
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await expect(lab.position).toHaveText('1 / 500');

    await menu.focus();
    await page.keyboard.press('ArrowRight');
    await expect(lab.position).toHaveText('2 / 500');
    await expect(menu).toHaveValue(chosen);
  });
}

test('on a button the arrows step the run, and a slider reached by keyboard keeps them', async ({ lab, page }) => {
  await lab.open();
  await lab.button('Present').click();
  await lab.button('Step back').press('ArrowLeft');
  await expect(lab.position).toHaveText('499 / 500');
  await page.getByRole('slider', { name: 'α slider' }).press('ArrowRight');
  await expect(lab.alpha).not.toHaveValue('0.3');
});
