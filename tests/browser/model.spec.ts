import { customers, load } from './files.ts';
import { expect, test } from './lab.ts';

const healthy = /Nearly there|Converged/;
const cases = [
  { fault: 'α is too large', alpha: '10' },
  { fault: 'α is too small', alpha: '0.001' },
  { fault: 'more iterations', alpha: '1', iterations: '20' },
  { fault: 'badly scaled', dataset: 'Badly scaled' },
  { fault: 'too simple', dataset: 'XOR', cured: 'every point can be right' },
  { fault: 'Success, and a surprise', dataset: 'Separable' },
];

for (const { fault, dataset, alpha, iterations, cured = healthy } of cases) {
  test(`the button under "${fault}" cures it, and can be undone`, async ({ lab }) => {
    await lab.open();
    if (dataset) await lab.choose('Data set', dataset);
    if (alpha) await lab.type(lab.alpha, alpha);
    if (iterations) await lab.type(lab.iterations, iterations);
    await expect(lab.diagnosis).toContainText(fault);
    await expect(lab.diagnosis).not.toHaveClass(/stale/);
    await lab.diagnosis.getByRole('button').first().click();
    await expect(lab.diagnosis).toContainText(cured);
    await lab.button('Undo').click();
    await expect(lab.diagnosis).toContainText(fault);
  });
}

test('the exact answer stands beside a run that is marked until it converges', async ({ lab, page }) => {
  await lab.open();
  await lab.openSettings();
  await page.getByLabel('Show exact answer').check();
  await expect(lab.equation).toContainText(/Not converged.*Exact\s+P\(y = 1\)/s);
  await lab.choose('Optimiser', 'Newton');
  await expect(lab.equation).toContainText(/Converged\s+(P\(y = 1\) = g\(.*\))\s+Exact\s+\1/s);
  await lab.choose('Data set', 'Separable');
  await expect(lab.equation).toContainText('There is none');
});

test('a refused combination gives its reason and leaves the work on screen', async ({ lab, page }) => {
  await lab.open();
  await lab.openSettings();
  await lab.choose('Penalty', 'L1 (lasso)');
  await lab.type(page.getByRole('textbox', { name: 'Strength λ' }), '1000');
  await expect(lab.equation).toContainText(/\+\s0·x₁ \+\s0·x₂/);
  await lab.choose('Optimiser', 'Adam');
  await expect(lab.notice).toContainText('proximal');
  await expect(page.getByRole('combobox', { name: 'Optimiser' })).toHaveValue('batch');
  await expect(lab.equation).toContainText(/\+\s0·x₁ \+\s0·x₂/);
});

test('a split shows the test loss', async ({ lab }) => {
  await lab.open();
  await lab.openSettings();
  await lab.choose('Test share', '25%');
  await expect(lab.readout).toContainText(/Test rows:\s+Loss 0\.\d{4}/);
});

test('up to four runs are pinned, each labelled by what differs', async ({ lab, page }) => {
  await lab.open();
  await lab.openSettings();
  for (const alpha of ['0.01', '0.1', '1', '2']) {
    await lab.type(lab.alpha, alpha);
    await lab.button('Pin this run').click();
  }
  await expect(lab.button('Four runs are pinned')).toBeDisabled();
  await lab.choose('Degree', '2');
  const pins = page.getByRole('list', { name: 'Pinned runs' }).getByRole('listitem');
  await expect(pins.first()).toHaveText(/α = 0\.01, Degree 1\s+0\.\d{4}/);
  await lab.button('Unpin α = 0.1, Degree 1').click();
  await expect(pins).toHaveCount(3);
});

test('typed weights show their loss and gradient at once', async ({ lab, page }) => {
  await lab.open();
  await lab.element.evaluate((element) => {
    element.scenario = {
      version: 1,
      data: {
        x: [
          [1, 0],
          [0, 2],
        ],
        y: [0, 1],
      },
      settings: {},
    };
  });
  await lab.openTab('Model');
  await expect(page.getByRole('tabpanel')).toContainText('No finite optimum');
  for (const [name, value] of [
    ['Bias', '0'],
    ['x₁', '1'],
    ['x₂', '-0,5'],
  ]) {
    await lab.type(page.getByLabel(`Weight of ${name}`), value);
  }
  // Both rows have a margin of −1: each costs ln(1 + e), and misses by g(1).
  await expect(page.getByRole('tabpanel')).toContainText('Mean loss 1.313262 · summed 2.6265');
  await expect(page.getByRole('row', { name: /^x₂/ })).toContainText('−0.73106');
  await expect(lab.equation).toContainText('g(0 + 1.00·x₁ − 0.500·x₂)');
});

test('the smallest slope keeps its five digits', async ({ lab, page }) => {
  await lab.open('#optimizer=newton&iterations=20&tab=model');
  await expect(page.locator('.weights tbody td:nth-child(3)')).toHaveText(Array(3).fill(/^(0|−?\d\.\d{4}e−\d\d)$/));
});

test('a typed weight is shown as typed, and one that is no number starts no run', async ({ lab, page }) => {
  await lab.open('#tab=model');
  const weight = page.getByLabel('Weight of x₁');
  const before = await lab.equation.textContent();
  await weight.selectText();
  await weight.pressSequentially('12x\n');
  await expect(weight).toHaveValue('12x');
  await expect(lab.equation).toHaveText(before);
  await expect(lab.button('Undo')).toBeDisabled();
  await lab.type(weight, '1.2345678');
  await expect(page.getByRole('tabpanel')).toContainText('At step 0');
  await expect(weight).toHaveValue('1.2345678');
});

test('an odds ratio near 1 is told from 1', async ({ lab, page }) => {
  await lab.open('#tab=model');
  await load(lab, customers, 58);
  const cells = page
    .locator('.coefficients')
    .getByRole('row', { name: /^income/ })
    .getByRole('cell');
  await expect(cells.nth(2)).toHaveText(/^1\.0000\d+/);
  const [weight, ratio] = [await cells.nth(1).innerText(), await cells.nth(2).innerText()].map((text) =>
    Number.parseFloat(text.replace('−', '-')),
  );
  expect(Math.log(ratio) / weight).toBeCloseTo(1, 1);
});

test('the chart of weights is the same whether or not its tab was open when the data came', async ({ lab, page }) => {
  const row = (i) => [...Array.from({ length: 8 }, (_, j) => Math.sin(i * i * (j + 1)).toFixed(2)), i % 2].join();
  const chart = page.locator('logit-weight-paths canvas');
  const picture = async () => {
    await expect(page.locator('.weights tbody tr')).toHaveCount(9);
    await expect(page.locator('.stale')).toHaveCount(0);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return chart.evaluate((canvas) => canvas.toDataURL());
  };
  await lab.open('#tab=model');
  await expect(chart).toBeVisible();
  await load(lab, Array.from({ length: 80 }, (_, i) => row(i)).join('\n'), 80);
  await page.getByText('Gradients and paths').click();
  const kept = await picture();
  await lab.openTab('Metrics');
  await lab.openTab('Model');
  await expect.poll(async () => (await picture()) === kept).toBe(true);
});
