import { choose, customers, load } from './files.ts';
import { expect, handPlaced, markup, scenarioOf, setScenario, test } from './hosts.ts';
import { draw, entries, newTab, openRecent, saved } from './recent.ts';

async function rename(lab, from, to, key = 'Enter') {
  await lab.button(`Rename ${from}`).click();
  await expect(lab.page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await lab.page.keyboard.insertText(to);
  await lab.page.keyboard.press(key);
}

test('Open… leads straight to the file chooser until there is work to list', async ({ lab, page }) => {
  const chooser = async (name) => (await Promise.all([page.waitForEvent('filechooser'), lab.button(name).click()]))[0];
  await lab.open();
  await chooser('Open…');
  await lab.choose('Data set', 'Moons');
  await lab.type(lab.alpha, '2');
  await page.reload();
  await chooser('Open…');

  await draw(lab, 1);
  await lab.button('Open…').click();
  await expect(lab.button('Choose a file…')).toBeFocused();
  await (await chooser('Choose a file…')).setFiles({
    name: 'a.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(customers),
  });
  await lab.button('Use this data').click();
  await lab.expectPoints(58);
});

test('an entry has a name, a date and a picture, and can be renamed, deleted and brought back', async ({
  lab,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 15, 30));
  await lab.open();
  await draw(lab, 3);
  await page.clock.setFixedTime(new Date(2027, 2, 4, 15, 31));
  await load(lab, customers, 58);
  await lab.button('Open…').click();
  await expect(entries(lab)).toHaveText([/data\.csv.*58\spoints/s, /Your points.*Mar\s4,\s2027,\s3:30\sPM/s]);
  await expect(entries(lab).last().locator('svg path')).toHaveCount(3);
  await lab.expectAccessible();

  await rename(lab, 'Your points', 'Not this', 'Escape');
  await rename(lab, 'Your points', markup);
  await expect(entries(lab).last()).toBeFocused();
  await lab.button(`Delete ${markup}`).dblclick();
  await expect(entries(lab)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await lab.button('Open…').click();
  await lab.button('Bring back').click();
  await lab.button('Delete data.csv').click();
  await entries(lab).click();
  await lab.expectPoints(3);
  await lab.type(lab.alpha, '2');
  await page.reload();
  await lab.button('Open…').click();
  await expect(entries(lab).locator('b')).toHaveText([markup]);
  await expect(page.locator('img')).toHaveCount(0);
});

test('nothing is pushed out, and opening older work changes none', async ({ lab, page }) => {
  await lab.open();
  for (let piece = 1; piece <= 30; piece++)
    await setScenario(lab.element, { ...handPlaced, settings: { alpha: piece } });
  await page.reload();
  await lab.button('Open…').click();
  await expect(entries(lab)).toHaveCount(30);
  const before = await entries(lab).locator('.note').allTextContents();
  await entries(lab).last().click();
  await expect(lab.alpha).toHaveValue('1');
  await page.reload();
  await expect(lab.alpha).toHaveValue('1');
  await lab.button('Open…').click();
  await expect(entries(lab).locator('.note')).toHaveText(before);
});

test('looking through the built-in data sets makes one entry, and leaves edited ones alone', async ({ lab }) => {
  await lab.open();
  await lab.click(0.05, 0.05);
  await lab.expectPoints(121);
  for (const name of ['Moons', 'XOR', 'Irises']) await lab.choose('Data set', name);
  await lab.expectPoints(150);
  await lab.button('Open…').click();
  await expect(entries(lab)).toHaveText([/Irises/, /Overlapping blobs.*edited/s]);
});

test('a name given in one tab shows in another, and outlasts its edits', async ({ lab, context }) => {
  await lab.open();
  await draw(lab, 2);
  await saved(lab);
  const other = await newTab(context);
  await other.button('Open…').click();
  await rename(other, 'Your points', 'Homework');
  await lab.click(0.8, 0.8);
  await expect(entries(other)).toHaveText([/Homework.*3\spoints/s]);
});

test('a student who reopens a locked exercise can go back to their answer, and to their other work', async ({
  lab,
  page,
}) => {
  const exercise = '#dataset=xor&lock=points&hide=header&question=Diverge';
  await lab.open();
  await draw(lab, 2);
  await page.goto('about:blank');
  await lab.open(exercise);
  await expect(lab.button('Continue my work')).toHaveCount(0);
  await lab.type(lab.alpha, '40');
  await page.goto('about:blank');
  await lab.open(exercise);
  await expect(lab.alpha).toHaveValue('0.3');
  await lab.expectAccessible();
  await lab.button('Continue my work').click();
  await expect(lab.alpha).toHaveValue('40');
  await expect(lab.button('Continue my work')).toHaveCount(0);
  expect((await scenarioOf(lab.element)).view).toMatchObject({ lock: ['points'], question: 'Diverge' });
  await page.keyboard.press('Control+z');
  await expect(lab.alpha).toHaveValue('0.3');

  await lab.button('Recent work').click();
  await expect(lab.button('Choose a file…')).toHaveCount(0);
  await entries(lab).filter({ hasText: 'Your points' }).click();
  await lab.expectPoints(2);
  await expect(lab.button('Open…')).toBeVisible();
});

test('where an exercise locks the points, Recent work takes the place of Open…', async ({ lab, page }) => {
  await lab.open('#dataset=blank');
  await lab.click(0.5, 0.5);
  await load(lab, customers, 58);
  await page.goto('about:blank');
  await lab.open('#dataset=blank');
  // The offer outlasts an edit, and is of the work on the link, not of a file that was opened after it.
  await lab.type(lab.alpha, '2');
  await lab.button('Continue my work').click();
  await lab.expectPoints(1);
  await lab.open('#dataset=xor&lock=points');
  await lab.button('Recent work').click();
  await entries(lab).filter({ hasText: 'data.csv' }).click();
  await lab.expectPoints(58);
});

test('a teacher’s lesson resumes at its step, and stays in both lists once it is left', async ({ lab, page }) => {
  const step = (answer) => ({ text: `Type ${answer}`, goal: { answer } });
  const lesson = { version: 1, title: 'Counting', scenario: { data: 'xor' }, steps: [1, 2, 3, 4].map(step) };
  const task = page.locator('#lesson-task');
  await lab.open();
  await choose(page, 'lesson.json', JSON.stringify(lesson));
  await lab.type(page.getByLabel('Your answer'), '1');
  await lab.button('Next').click();
  await lab.type(page.getByLabel('Your answer'), '2');
  await expect(lab.button('Next')).toBeVisible();
  await page.reload();
  await expect(task).toContainText('Type 3');
  await expect(lab.button('Step 2 of 4, done')).toBeVisible();
  await lab.button('Skip').click();
  await page.reload();
  await expect(task).toContainText('Type 4');

  await lab.button('Leave the lesson').click();
  await lab.click(0.05, 0.05);
  await page.reload();
  await lab.expectPoints(121);
  await lab.button('Lessons').click();
  await page.getByRole('button', { name: 'Counting 2 of 4 done' }).click();
  await expect(task).toContainText('Type 3');

  await lab.button('Share').click();
  await expect(lab.button('Copy link')).toBeEnabled();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(task).toContainText('Type 3');
  await lab.button('Leave the lesson').click();
  await page.reload();
  await lab.expectPoints(121);
  await openRecent(lab, 'Counting');
  await expect(task).toContainText('Type 3');
});

test('a link to a lesson does not trap reloads', async ({ lab, page }) => {
  const title = page.locator('#lesson-title');
  await lab.open('#lesson=alpha');
  await lab.button('Lessons').click();
  await page.getByRole('button', { name: 'More than two classes' }).click();
  await expect(title).toHaveText('More than two classes');
  await page.reload();
  await expect(title).toHaveText('More than two classes');
  await lab.button('Leave the lesson').click();
  await page.reload();
  await expect(lab.button('Open…')).toBeVisible();
  await lab.expectPoints(120);
  await expect(title).toHaveCount(0);
});
