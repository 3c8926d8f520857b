import { madeTables, rareLevel } from '../unit/made-tables.ts';
import { expect, test } from './lab.ts';

async function openTable(lab, { x, y, featureCount }) {
  const header = [...Array.from({ length: featureCount }, (_, j) => `measure ${j + 1}`), 'label'];
  const rows = Array.from(y, (label, i) => [
    ...x.subarray(i * featureCount, (i + 1) * featureCount),
    label ? 'Yes' : 'No',
  ]);
  await lab.open();
  const buffer = Buffer.from([header, ...rows].join('\n'));
  await lab.page.locator('input[type=file]').first().setInputFiles({ name: 'made.csv', mimeType: 'text/csv', buffer });
  await lab.button('Use this data').click();
  await lab.expectPoints(y.length.toLocaleString('en'));
}

const change = (lab, parts) =>
  lab.element.evaluate((element, given) => {
    element.scenario = { ...element.scenario, ...given };
  }, parts);

async function showExact(lab) {
  await lab.openSettings();
  await lab.page.getByLabel('Show exact answer').check();
}

const sameTwice = /Converged\s+(P\(.*\))\s+Exact\s+\1/s;

test('rare events open at their optimum, and a model that always says No is not green', async ({ lab }) => {
  await openTable(lab, madeTables.rareEvents());
  await expect(lab.diagnosis).toContainText(/Converged.*always answering “No”/s);
  await expect(lab.diagnosis).toHaveClass(/warn/);
  await expect(lab.page.getByRole('checkbox', { name: /^Standardised/ })).toBeChecked();
  await showExact(lab);
  await expect(lab.equation).toContainText(/Converged\s+(P\(Yes\).*?measure 1).*Exact\s+\1/s);
});

test('a table that descent cannot finish opens with Newton’s method, and says so', async ({ lab }) => {
  await openTable(lab, madeTables.nearlyParallel());
  await expect(lab.diagnosis).toContainText(/Newton’s method\s+Converged/);
});

test('on a table separation is a warning, and the remedy adds no rows', async ({ lab }) => {
  await openTable(lab, rareLevel());
  await expect(lab.diagnosis).toContainText('Some estimates do not exist');
  await expect(lab.diagnosis.getByRole('button')).toHaveText([/^Add a penalty \(.*λ = 1/]);
  await lab.diagnosis.getByRole('button').click();
  await expect(lab.diagnosis).toContainText('Converged');
  await lab.expectPoints('1,000');

  const { x, ...rest } = madeTables.plain();
  await openTable(lab, { ...rest, x: x.map((value, i) => (i % 2 === 0 ? value + 20 * rest.y[i / 2] : value)) });
  await expect(lab.diagnosis).toContainText('No estimates exist');
  await expect(lab.diagnosis).toHaveClass(/warn/);
});

test('the equation, the Model tab and the diagnosis give one verdict', async ({ lab, page }) => {
  await lab.open();
  await showExact(lab);
  await lab.openTab('Model');
  for (const [alpha, converged] of [
    ['1', false],
    ['1.4', false],
    ['2', true],
  ]) {
    await lab.type(lab.alpha, alpha);
    await expect(page.locator('.stale')).toHaveCount(0);
    await expect(lab.diagnosis).toContainText(converged ? 'Converged' : 'Nearly there');
    for (const view of [lab.equation, page.locator('.weights thead')])
      await expect(view).toContainText(converged ? 'Converged' : 'Not converged');
  }
});

test('with three classes and a moved start, the converged weights are the exact ones', async ({ lab }) => {
  await lab.open();
  await lab.choose('Data set', 'Three classes');
  await expect(lab.equation).toContainText('exp(');
  await change(lab, {
    settings: { initial: [3, 1, -2, 1, 2, 0, 2, 0.5, -1], optimizer: 'momentum', iterations: 5000 },
  });
  await showExact(lab);
  await expect(lab.equation).toContainText(sameTwice);
});

test('a button names all that it changes', async ({ lab }) => {
  await lab.open();
  await lab.type(lab.alpha, '10');
  await expect(lab.diagnosis).toContainText('too large');
  await lab.button('Use α = 0.7').click();
  await expect(lab.alpha).toHaveValue('0.7');
  await expect(lab.iterations).toHaveValue('500');

  await lab.choose('Data set', 'Moons');
  await expect(lab.diagnosis).toContainText('too simple');
  const remedy = lab.diagnosis.getByRole('button');
  const [, iterations] = /^Use degree 3 \(.*?([\d,]+) iterations/.exec(await remedy.innerText());
  await remedy.click();
  await expect.poll(async () => (await lab.run())?.iterations).toBe(Number(iterations.replace(',', '')));
});

test('separable points crawl at a tiny α, and a class without points is named', async ({ lab }) => {
  await lab.open();
  await lab.choose('Data set', 'Separable');
  await expect(lab.diagnosis).toContainText('Success');
  await lab.type(lab.alpha, '0.0001');
  await expect(lab.diagnosis).toContainText('α is too small');
  await lab.diagnosis.getByRole('button').click();
  await lab.page.getByRole('button', { name: /^Add a class/ }).click();
  await expect(lab.diagnosis).toContainText('“y = 2” has no points');
});

test('an optimum that is refused leaves its reason', async ({ lab }) => {
  await lab.open();
  const { x, y } = madeTables.plain();
  const rows = Array.from({ length: 200 }, (_, i) => [x[2 * i] + 5, x[2 * i + 1] + 5]);
  await change(lab, { data: { x: rows, y: [...y.subarray(0, 200)] }, settings: { degree: 10, standardize: true } });
  await expect(lab.diagnosis).toContainText('beyond double precision');
  await showExact(lab);
  await expect(lab.equation).toContainText('beyond double precision');
});
