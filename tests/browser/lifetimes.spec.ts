// What other data, a new sample and Undo keep, and what they drop.
import { expect, test } from './lab.ts';

const scenarioOf = (lab) => lab.element.evaluate(({ scenario: { settings, view } }) => ({ settings, view }));

test('no setting, playhead or zoom follows into another data set, and Undo brings the settings back', async ({
  lab,
  page,
}) => {
  await lab.open();
  const { settings: opening } = await scenarioOf(lab);
  await lab.open('#dataset=moons&degree=3&iterations=100000&standardize=1&initial=1,1,1,1,1,1,1,1,1,1');
  await expect(lab.position).toHaveText('100,000 / 100,000');
  const { settings: tuned } = await scenarioOf(lab);
  await lab.button('Magnify the curve').click();
  await lab.button('Go to the start').click();
  await lab.choose('Data set', 'Overlapping blobs');
  await expect(lab.position).toHaveText('500 / 500');
  await expect(lab.button('Show the whole run')).toHaveCount(0);
  expect((await scenarioOf(lab)).settings).toEqual(opening);
  await page.keyboard.press('Control+z');
  await expect(lab.position).toHaveText('100,000 / 100,000');
  expect((await scenarioOf(lab)).settings).toEqual(tuned);
});

test('standardising goes with the table that needed it', async ({ lab, page }) => {
  await lab.open();
  const rows = Array.from(
    { length: 60 },
    (_, row) => `${20 + row},${15000 + ((row * 37) % 60) * 2000},${+((row * 7) % 60 < row)}`,
  );
  const buffer = Buffer.from(['age,salary,bought', ...rows].join('\n'));
  await page.locator('input[type=file]').setInputFiles({ name: 'ads.csv', mimeType: 'text/csv', buffer });
  await lab.button('Use this data').click();
  await lab.expectPoints(60);
  const { settings: opened } = await scenarioOf(lab);
  expect(opened.standardize).toBe(true);
  await lab.openSettings();
  await lab.choose('Degree', '2');
  await lab.button('Back to defaults').click();
  await expect.poll(async () => (await scenarioOf(lab)).settings).toEqual(opened);
  await lab.choose('Data set', 'Blank');
  await lab.expectPoints(0);
  expect((await scenarioOf(lab)).settings).toMatchObject({ standardize: false, alpha: 0.3, iterations: 500 });
});

test('settings that a teacher locked or hid outlast a change of data', async ({ lab }) => {
  await lab.open('#dataset=moons&degree=3&alpha=2&iterations=40&lock=alpha&hide=settings');
  await lab.choose('Data set', 'Circles');
  await expect(lab.position).toHaveText('500 / 500');
  expect((await scenarioOf(lab)).settings).toMatchObject({ degree: 3, alpha: 2 });
});

test('one button brings back the defaults, as one step', async ({ lab, page }) => {
  await lab.open('#dataset=moons&degree=3&alpha=2&lambda=1&optimizer=adam');
  await lab.openSettings();
  await lab.button('Back to defaults').click();
  await expect(lab.alpha).toHaveValue('0.3');
  await expect(page.locator('summary .note')).toHaveText('');
  await lab.button('Undo').click();
  expect((await scenarioOf(lab)).settings).toMatchObject({ degree: 3, alpha: 2, lambda: 1, optimizer: 'adam' });
});

test('another sample keeps the pins, the settings and the playhead', async ({ lab, page }) => {
  await lab.open('#dataset=moons&degree=3&playhead=7');
  await lab.openSettings();
  await lab.button('Pin this run').click();
  const before = await scenarioOf(lab);
  for (const vary of [
    () => lab.button('New sample').click(),
    () => page.getByRole('slider', { name: 'Noise' }).press('End'),
    () => page.getByRole('slider', { name: 'Points' }).press('ArrowRight'),
  ]) {
    const { weights } = await lab.run();
    await vary();
    await expect.poll(async () => (await lab.run()).weights).not.toEqual(weights);
    expect(await scenarioOf(lab)).toEqual(before);
  }
});

test('undoing α undoes α alone', async ({ lab, page }) => {
  await lab.open();
  await lab.type(lab.alpha, '0.5');
  await lab.button('Log scale').click();
  await lab.button('α map').click();
  await lab.button('Zoom in').click();
  await lab.openTab('Metrics');
  await page.getByRole('slider', { name: /^Threshold/ }).press('ArrowRight');
  await lab.openTab('Maths');
  await page.locator('.switches').getByRole('button', { pressed: false }).first().click();
  const { view } = await scenarioOf(lab);
  expect(view).toMatchObject({ logLoss: true, showAlphaMap: true, direction: 'ascent' });
  expect([view.threshold, view.bounds]).not.toContain(null);
  for (const [name, alpha] of [
    ['Undo', '0.3'],
    ['Redo', '0.5'],
  ]) {
    await lab.button(name).click();
    await expect(lab.alpha).toHaveValue(alpha);
    expect((await scenarioOf(lab)).view).toEqual(view);
  }
});

test('an error goes with the next action', async ({ lab }) => {
  await lab.open('#penalty=l1&lambda=1');
  await lab.openSettings();
  await lab.choose('Optimiser', 'Adam');
  await expect(lab.notice).toContainText('L1');
  await lab.openTab('Model');
  await expect(lab.notice).toHaveCount(0);
});

test('deleting a row leaves the other test rows as they were', async ({ lab, page }) => {
  await lab.open('#testFraction=0.3');
  const testRows = () => lab.element.evaluate(({ scenario }) => scenario.data.test);
  await lab.openTab('Data');
  await lab.button('Delete row 2').click();
  await lab.expectPoints(119);
  const before = await testRows();
  expect([35, 36]).toContain(before.filter(Boolean).length);
  await lab.button('Delete row 1').press('Enter');
  await lab.expectPoints(118);
  expect(await testRows()).toEqual(before.slice(1));
  await page.reload();
  await lab.expectPoints(118);
  expect(await testRows()).toEqual(before.slice(1));
  await lab.openSettings();
  await lab.choose('Test share', 'None');
  await expect(lab.readout).not.toContainText('Test rows');
});
