import Papa from 'papaparse';
import { customers, download, load } from './files.ts';
import { expect, pageUrl, test } from './lab.ts';

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const csvRows = (bytes) => Papa.parse(bytes.toString(), { skipEmptyLines: true }).data;

test('the tables hold what the page shows', async ({ lab, page }) => {
  await lab.open();
  await load(lab, customers.replace('income', '=cmd()'), 58);
  await lab.type(lab.iterations, '3000');
  await expect.poll(async () => (await lab.run()).iterations).toBe(3000);
  const { weights, loss } = await lab.run();
  await lab.button('Export').click();

  const rows = csvRows(await download(page, page.getByRole('button', { name: /^Data with predictions/ })));
  expect(rows[0].slice(3)).toEqual(["'=cmd()", 'region', 'bought', 'P(yes)', 'predicted']);
  expect(rows).toHaveLength(59);
  for (const row of rows.slice(1)) {
    const x = [1, row[2], row[3], row[4] === 'south', row[4] === 'west'];
    const probability = sigmoid(weights.reduce((z, weight, j) => z + weight * x[j], 0));
    expect(Number(row[6])).toBeCloseTo(probability, 12);
    expect(row[7]).toBe(probability > 0.5 ? 'yes' : 'no');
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

test('the NumPy script stops at the step on show, and says so', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('slider', { name: 'Playhead' }).fill('5');
  await expect(lab.position).toHaveText('5 / 500');
  await lab.button('Export').click();
  await expect(page.getByRole('dialog')).toContainText('Repeats this run up to step 5');
  const script = (await download(page, lab.button('Save descent.py'))).toString();
  expect(script).toContain('\nsteps = 5  # where the page stood; its whole run took 500\n');
});

test('for separated classes, the dialog and the script both say that there is no optimum', async ({ lab, page }) => {
  await lab.open('#dataset=iris');
  await lab.button('Export').click();
  await lab.button('R').click();
  await expect(page.getByRole('dialog').locator('.note')).toContainText('no finite optimum');
  await expect(page.locator('pre.script')).toContainText('The classes are separated');
});

test('predictions join back to the file, after gaps, a deletion and a reload, and name the test rows', async ({
  lab,
  page,
}) => {
  const joined = async () => {
    await expect.poll(() => lab.run()).toBeTruthy();
    await lab.button('Export').click();
    const [header, ...rows] = csvRows(
      await download(page, page.getByRole('button', { name: /^Data with predictions/ })),
    );
    await page.keyboard.press('Escape');
    expect([...header.slice(0, 3), header.at(-1)]).toEqual(['source row', 'id', 'age (years)', 'test row']);
    const lines = customers.split('\r\n');
    for (const [source, id, age] of rows) expect(lines[source - 1].split(',').slice(0, 2)).toEqual([id, age]);
    return rows.map((row) => [row[1], row.at(-1)]);
  };
  await lab.open();
  await load(lab, customers, 58);
  await lab.openSettings();
  await lab.choose('Test share', '30%');
  await expect(lab.readout).toContainText('Test rows');
  const all = await joined();
  expect(all.slice(0, 10).map(([id]) => Number(id))).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 11, 12]);
  expect(all.filter(([, held]) => held === '1').length).toBeGreaterThan(15);

  await lab.openTab('Data');
  await page
    .getByRole('switch')
    .or(page.getByRole('checkbox', { name: /^Edit/ }))
    .first()
    .click();
  await lab.button('Delete row 2').click();
  await lab.expectPoints(57);
  await expect(page.locator('.stale')).toHaveCount(0);
  expect(await joined()).toEqual(all.toSpliced(1, 1));
  await page.reload();
  await lab.expectPoints(57);
  expect(await joined()).toEqual(all.toSpliced(1, 1));
});
