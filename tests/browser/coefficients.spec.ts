import { deviation } from 'd3-array';
import { loadEngine } from '../../dist/engine.js';
import { download } from './files.ts';
import { expect, test } from './lab.ts';
import { debtors, debtorsTable, expectNumbers, numbersIn, openDebtors, settled, tick } from './terms.ts';

const engine = await loadEngine();
const fit = engine.fit(debtorsTable);
const tableNamed = (page, name) => page.getByRole('table', { name, exact: true });

test('the coefficients are the engine’s, in either units, with a test for each term', async ({ lab, page }) => {
  await openDebtors(lab);
  const table = tableNamed(page, 'Coefficients');
  const figures = (scale) => {
    const weights = [fit.weights[2], ...fit.intervals[2]].map((value) => value * scale);
    return [...weights, ...weights.map(Math.exp), fit.pValues[2]];
  };
  await expect(page.getByRole('tabpanel')).toContainText('Exact fit for default = Yes, on 600 rows.');
  await expect(lab.button('Raw')).toHaveAttribute('aria-pressed', 'true');
  await expectNumbers(table, /^balance/, figures(1), 0.05);
  await lab.button('Standardised').click();
  await expectNumbers(table, /^balance/, figures(deviation(debtors, ({ balance }) => balance)), 0.05);
  await lab.button('Raw').click();
  await tick(page, 'Standard errors').check();
  await expect.poll(async () => (await numbersIn(table, /^balance/))[1]).toBeCloseTo(fit.standardErrors[2], 6);

  const { deviance, p } = engine.termTests(debtorsTable)[3];
  await expectNumbers(table, /^region against east/, [p], 0.05);
  await expectNumbers(tableNamed(page, 'A test for each term'), /^region/, [deviance, 2, p], 0.05);
  await lab.expectAccessible();
});

test('the table is copied and saved with every digit', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openDebtors(lab);
  await settled(page);
  const saved = String(await download(page, lab.button('Save as CSV')));
  const odds = [fit.weights[2], ...fit.intervals[2]].map(Math.exp);
  const line = [fit.weights[2], fit.standardErrors[2], fit.zValues[2], fit.pValues[2], ...fit.intervals[2], ...odds];
  const fields = saved.split('\r\n')[3].split(',');
  expect([fields[0], ...fields.slice(-3)]).toEqual(['balance', 'Yes', '"Raw units"', '600']);
  for (const [at, value] of line.entries()) expect(fields[at + 1] / value).toBeCloseTo(1, 6);
  await lab.button('Copy table').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(fields.join('\t'));
});

test('the student’s weight changes sign when balance is ticked, with both models in sight', async ({ lab, page }) => {
  await openDebtors(lab);
  await lab.openSettings();
  await lab.choose('Test share', '25%');
  for (const column of ['balance', 'income', 'region']) await tick(page, column).uncheck();
  await lab.button('Pin this model').click();
  await tick(page, 'balance').check();

  const settings = [['student'], ['student', 'balance']].map((terms) => ({ terms, testFraction: 0.25 }));
  const fits = settings.map((each) => engine.fit(debtorsTable, each));
  const table = page.locator('.comparison');
  expect(fits.map(({ weights }) => Math.sign(weights[1]))).toEqual([1, -1]);
  await expectNumbers(
    table,
    /^student = Yes changes sign/,
    fits.map(({ weights }) => weights[1]),
  );
  await expectNumbers(
    table,
    /^Deviance/,
    fits.map(({ deviance }) => deviance),
    1e-4,
  );
  await expectNumbers(
    table,
    /^AIC/,
    fits.map(({ aic }) => aic),
    1e-4,
  );
  const areas = fits.map(
    ({ weights }, at) => engine.metrics(debtorsTable, weights, settings[at], { rows: 'test' }).ranking.auc,
  );
  await expectNumbers(table, /^Test AUC/, areas, 1e-3);
  await expect(table.getByRole('row', { name: /^Test loss/ }).locator('.best')).toHaveText(
    (await lab.readout.innerText()).match(/Test rows:\s+Loss (\S+)/)[1],
  );
  const [rise, df] = await numbersIn(tableNamed(page, 'Likelihood-ratio test'), /^Pin 1 within Now/);
  expect([rise, df]).toEqual([Number((fits[0].deviance - fits[1].deviance).toFixed(2)), 1]);
  await expect(table).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('list', { name: 'Pinned runs' })).toContainText(/^\s*student\s+0\.\d{4}/);
  await lab.expectAccessible();

  await tick(page, 'student').uncheck();
  await expect(page.getByRole('tabpanel')).toContainText('No likelihood-ratio test applies');
  await lab.button('Remove Pin 1').click();
  await expect(table).toHaveCount(0);
});

for (const [width, height] of [
  [1366, 768],
  [800, 560],
  [360, 640],
]) {
  test(`the coefficients fit the panel at ${width} px`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await openDebtors(lab);
    const table = tableNamed(page, 'Coefficients');
    await expect(table.locator('.interval-plot:visible')).toHaveCount(5);
    const [inner, outer] = [await table.boundingBox(), await page.getByRole('tabpanel').boundingBox()];
    expect(inner.x + inner.width).toBeLessThanOrEqual(Math.min(width, outer.x + outer.width) + 0.5);
  });
}
