import { truncateSync, writeFileSync } from 'node:fs';
import { sheetXml, workbook } from '../unit/workbooks.ts';
import { choose, customers, drop, load } from './files.ts';
import { expect, test } from './lab.ts';

test.beforeEach(({ lab }) => lab.open());

const dataOf = (lab) =>
  lab.element.evaluate(({ scenario: { data } }) => ({ features: data.features, classes: data.classes }));

test('a dropped file is one click from a drawn boundary, at the optimum', async ({ lab, page }) => {
  await drop(page, 'customers.csv', customers);
  const dialog = page.getByRole('dialog', { name: 'customers.csv' });
  await expect(dialog).toContainText('58 of 60 rows · 4 features · 2 classes');
  await expect(dialog).toContainText('Left out row 12: “income” should hold a number, but has “ask”.');
  await lab.button('Use this data').click();
  await lab.expectPoints(58);
  await expect(lab.equation).toContainText(/P\(yes\).*age \(years\)/);
  await expect(lab.diagnosis).toContainText(/converged/i);
  await expect(page.getByRole('checkbox', { name: /^Standardised/ })).toBeChecked();
  const inkPixels = await lab.plot.evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(100, 50, canvas.width - 150, canvas.height - 150);
    return data.filter((red, i) => i % 4 === 0 && red < 50 && data[i + 2] < 70 && data[i + 3] === 255).length;
  });
  expect(inkPixels).toBeGreaterThan(300);

  await page.getByRole('button', { name: /notes on reading it/ }).click();
  await expect(page.getByRole('tabpanel').getByText('Left out “id”')).toBeVisible();
  await lab.button('Undo').click();
  await lab.expectPoints(120);
});

test('every choice in the preview can be changed', async ({ lab, page }) => {
  await choose(page, 'customers.csv', customers);
  await lab.choose('Use of income', 'Left out');
  await expect(page.getByRole('dialog')).toContainText('59 of 60 rows · 3 features');
  await lab.choose('Label', 'region');
  await expect(page.getByRole('dialog')).toContainText('2 features · 3 classes');
  await lab.choose('Positive class', 'south');
  await lab.button('Use this data').click();
  await lab.expectPoints(59);
  expect(await dataOf(lab)).toEqual({ features: ['age (years)', 'bought = yes'], classes: ['north / west', 'south'] });
});

test('a table of counts gives a row for each case, unless the user says otherwise', async ({ lab, page }) => {
  await choose(page, 'counts.csv', 'dose,died,Freq\n1,no,40\n1,yes,10\n2,no,25\n2,yes,25\n4,no,5\n4,yes,45');
  await expect(page.getByRole('dialog')).toContainText('150 rows · 1 feature');
  for (const [role, summary] of [
    ['Number', '6 rows · 2 features'],
    ['Left out', '6 rows · 1 feature'],
    ['Row count', '150 rows · 1 feature'],
  ]) {
    await lab.choose('Use of Freq', role);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(summary);
  }
  await lab.button('Use this data').click();
  await lab.expectPoints(150);
});

test('a file’s name, its notes and the standardising switch are still there after a reload', async ({ lab, page }) => {
  await load(lab, customers, 58);
  await page.reload();
  await lab.expectPoints(58);
  await expect(page.locator('.source')).toContainText('data.csv');
  await expect(page.getByRole('checkbox', { name: /^Standardised/ })).toBeChecked();
  await page.getByRole('button', { name: /notes on reading it/ }).click();
  await expect(page.getByRole('tabpanel').getByText('Left out “id”')).toBeVisible();
});

test('the encoding and the sheet can be changed, and a bad choice taken back', async ({ lab, page }) => {
  await choose(page, 'a.csv', Buffer.from('\xe2ge,y\n1.5,0\n2.5,1\n0.5,1\n4,0', 'latin1'));
  await expect(page.getByRole('columnheader', { name: 'âge' })).toBeVisible();
  await lab.choose('Encoding', 'UTF-16LE');
  await expect(lab.button('Use this data')).toBeDisabled();
  await lab.choose('Encoding', 'WINDOWS-1251');
  await expect(page.getByRole('columnheader', { name: 'вge' })).toBeVisible();
  await lab.button('Cancel').click();

  const sheet = (rows) => sheetXml([['a', 'y'], ...Array.from({ length: rows }, (_, i) => [i / 4, i % 2])]);
  await choose(page, 'book.xlsx', workbook({ Test: sheet(5), Train: sheet(20_000) }));
  await expect(page.getByRole('dialog')).toContainText('20,000 rows');
  await lab.choose('Sheet', 'Test');
  await lab.button('Use this data').click();
  await lab.expectPoints(5);
});

test('a refusal leaves the menus that could cure it', async ({ lab, page }) => {
  const refusal = page.getByRole('dialog').locator('.file-refusal');
  await choose(page, 'a.csv', 'a,y\n1,0\n"2,1\n3,0');
  await expect(refusal).toContainText('row 3 is not closed');
  await expect(page.getByLabel('Encoding')).toBeVisible();

  const rows = Array.from({ length: 78 }, (_, i) => `${i / 8},${'mf'[i % 2]},${String.fromCharCode(65 + (i % 26))}`);
  await choose(page, 'letters.csv', ['a,sex,label', ...rows].join('\n'));
  await expect(refusal).toContainText('The limit is 20 classes');
  await lab.choose('Positive class', 'A');
  await page.getByRole('group', { name: 'Positive values' }).getByLabel('E').check();
  await lab.button('Use this data').click();
  await lab.expectPoints(78);
  expect((await dataOf(lab)).classes[1]).toBe('A / E');
});

test('where no name tells the label the preview asks, and trying another changes no column', async ({ lab, page }) => {
  const rows = Array.from({ length: 60 }, (_, i) => ['ep'[i % 2], 'abc'[i % 3], (i * 7) % 11, 1 + (i % 5)].join());
  await choose(page, 'fungi.csv', ['type,cap,width,site', ...rows].join('\n'));
  const status = page.getByRole('dialog').getByRole('status');
  const question = page.getByRole('group', { name: 'Which column do you want to predict?' });
  await expect(question).toBeVisible();
  await expect(lab.button('Use this data')).toBeDisabled();
  await question.getByRole('button', { name: 'type' }).click();
  await lab.choose('Use of width', 'Left out');
  await lab.choose('Use of site', 'Category');
  await lab.choose('Positive class', 'e');
  await expect(status).toHaveText('60 rows · 6 features · 2 classes');
  await lab.choose('Label', 'site');
  await expect(status).toHaveText('60 rows · 3 features · 5 classes');
  await lab.choose('Positive class', '3 and up');
  await expect(status).toHaveText('60 rows · 3 features · 2 classes');
  await lab.choose('Label', 'type');
  await expect(status).toHaveText('60 rows · 6 features · 2 classes');
  await lab.button('Use this data').click();
  await lab.expectPoints(60);
  expect((await dataOf(lab)).classes).toEqual(['p', 'e']);
});

test('successes and trials are proposed, or can be chosen', async ({ lab, page }) => {
  const [status, counts] = [page.getByRole('dialog').getByRole('status'), '1.5,10,1\n2.5,12,5\n3.5,10,9'];
  await choose(page, 'beetles.csv', `dose,n,killed\n${counts}`);
  await expect(status).toHaveText('32 rows · 1 feature · 2 classes');
  await lab.choose('Label', 'dose');
  await expect(lab.button('Use this data')).toBeDisabled();
  await lab.choose('Label', 'Counts of killed');
  await expect(status).toHaveText('32 rows · 1 feature · 2 classes');

  await choose(page, 'other.csv', `dose,a,b\n${counts}`);
  await expect(page.getByRole('columnheader', { name: 'b' })).toBeVisible();
  await lab.choose('Use of a', 'Failures');
  await expect(page.locator('.file-refusal')).toContainText('They need a column of successes');
  await lab.choose('Use of b', 'Successes');
  await lab.button('Use this data').click();
  await lab.expectPoints(47);
});

test('gaps are told once, and can be filled, or left out with their columns', async ({ lab, page }) => {
  const rows = Array.from({ length: 60 }, (_, i) => [i / 8, i % 3 ? i % 7 : '', i % 4 ? i % 5 : '?', i % 2].join());
  await choose(page, 'gaps.csv', ['a,b,c,y', ...rows].join('\n'));
  const status = page.getByRole('dialog').getByRole('status');
  await expect(status).toContainText('30 of 60 rows · 3 features');
  await lab.button('Fill the gaps').click();
  await expect(status).toHaveText('60 rows · 3 features · 2 classes');
  await lab.button('Fill the gaps').click();
  await lab.button('Leave out the 2 worst columns, and keep 60 rows').click();
  await expect(status).toHaveText('60 rows · 1 feature · 2 classes');
});

test('cells pasted from a spreadsheet are opened', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('hours\tpassed\n0,5\tno\n1,5\tyes\n2\tno\n3,5\tyes\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await lab.button('Use this data').click();
  await lab.expectPoints(4);
  await expect(lab.equation).toContainText('hours');
});

test('a broken, binary, empty or oversized file is refused, and the work stays', async ({ lab, page }, info) => {
  await lab.click(0.2, 0.15);
  await lab.expectPoints(121);
  for (const [content, reason] of [
    ['', 'is empty'],
    [Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * i) % 256)), 'is binary'],
    ['PK\x03\x04 and no more', 'is damaged'],
    ['{"version": 1, "data": ', 'JSON'],
  ]) {
    await choose(page, 'bad.csv', content);
    await expect(lab.notice).toContainText(reason);
  }
  writeFileSync(info.outputPath('large.csv'), '');
  truncateSync(info.outputPath('large.csv'), 200_000_001);
  await page.locator('input[type=file]').setInputFiles(info.outputPath('large.csv'));
  await expect(lab.notice).toContainText('The limit is 200 MB');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await lab.expectPoints(121);
});

test('a long read shows its progress, and cancelling ends its worker', async ({ lab, page }) => {
  await choose(page, 'long.csv', '"1,5";"2,25";yes\n"2,5";"1,75";no\n'.repeat(500_000));
  // The share shows once the encoding has been guessed, which is the longer part.
  const bar = page.getByRole('progressbar', { name: 'Reading' });
  await expect(bar).toHaveAttribute('value', /^0\./, { timeout: 75_000 });
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers().length).toBe(1);
  await lab.expectPoints(120);
});

test('where no worker may start, a file is read all the same', async ({ lab, page }) => {
  await page.evaluate(() => {
    const policy = Object.assign(document.createElement('meta'), {
      httpEquiv: 'Content-Security-Policy',
      content: "worker-src 'none'",
    });
    document.head.append(policy);
  });
  await load(lab, customers, 58);
});

test('a dropped scenario is opened as one, and markup in names stays text', async ({ lab, page }) => {
  await drop(
    page,
    'saved.json',
    JSON.stringify({ version: 1, data: { x: [[1], [2], [3]], y: [0, 1, 0] }, settings: {} }),
  );
  await lab.expectPoints(3);
  await load(lab, customers.replace('income', '<img src=x onerror=fail()>'), 58);
  await lab.openTab('Data');
  await expect(page.getByRole('columnheader', { name: '<img src=x onerror=fail()>' })).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
});

test('the penguins and the irises are built in, with credit', async ({ lab, page }) => {
  for (const [name, points, credit] of [
    ['Palmer penguins', 342, 'Gorman'],
    ['Irises', 150, 'Fisher'],
  ]) {
    await lab.choose('Data set', name);
    await lab.expectPoints(points);
    await expect(page.locator('.source')).toContainText(credit);
    await expect(lab.readout).toContainText(/9\d%/);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`the preview, the Data tab and the export are accessible in ${colorScheme}`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await choose(page, 'customers.csv', customers);
    await expect(lab.button('Use this data')).toBeEnabled();
    await lab.expectAccessible();
    await lab.button('Use this data').click();
    await lab.expectPoints(58);
    await lab.openTab('Data');
    await page.getByLabel('income, row 2', { exact: true }).focus();
    await lab.expectAccessible();
    await lab.button('Export').click();
    await lab.expectAccessible();
  });
}
