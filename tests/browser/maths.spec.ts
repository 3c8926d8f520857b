import { expect, test } from './lab.ts';

const sections = ['score', 'likelihood', 'gradient', 'update', 'rivals'];
const toNumber = (text) => Number(text.replace('−', '-'));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const panel = (page) => page.locator('logit-maths');
const picture = (lab) => lab.element.locator('logit-plot canvas').evaluate((canvas) => canvas.toDataURL());

async function settled(page) {
  await expect(panel(page).locator('section > .stack')).not.toHaveCount(0);
  await expect(page.locator('.stale')).toHaveCount(0);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
}

async function show(lab, view, settings = {}, data = { dataset: 'blobs' }) {
  await lab.element.evaluate(
    (element, scenario) =>
      new Promise((resolve) => {
        element.addEventListener('frame', resolve, { once: true });
        element.scenario = scenario;
      }),
    { version: 1, data, settings, view: { tab: 'maths', ...view } },
  );
  await settled(lab.page);
}

async function column(page, index) {
  const cells = panel(page).locator(`tbody tr > :nth-child(${index})`);
  return (await cells.allInnerTexts()).map(toNumber);
}

test.beforeEach(({ lab }) => lab.open());

test('a point is always being worked through, and the plot or the arrows choose another', async ({ lab, page }) => {
  const data = {
    x: [
      [1, 2],
      [-1, -1],
      [3, 0],
    ],
    y: [1, 0, 1],
  };
  await show(lab, {}, { iterations: 0, initial: [0.5, 1, -0.25] }, data);
  const formulas = panel(page).locator('.formula');
  await expect(formulas.nth(1)).toHaveText(/=\s*0\.5\s*θ₀\s*\+\s*1×1\s*θ₁ × x₁\s*−\s*0\.25×2\s*θ₂ × x₂\s*=\s*1\s*z/);
  await expect(formulas.nth(2)).toContainText('0.7311');
  await expect(formulas.nth(3)).toContainText('2.718');
  await lab.button('Previous point').click();
  await expect(formulas.nth(1)).toContainText('3.5');
  await lab.plot.press('n');
  await lab.plot.press('n');
  await lab.plot.press('Escape');
  await expect(page.getByLabel('Point', { exact: true })).toHaveValue('2');
  await lab.button('w, b').click();
  await expect(formulas.first()).toHaveText('z=wTx+b');
  await lab.choose('Data set', 'Blank');
  await expect(panel(page)).toHaveText('Add some points first.');
});

test('the worksheet adds up on screen, and climbing turns its signs', async ({ lab, page }) => {
  await show(lab, { mathsSection: 'gradient' }, { iterations: 3 });
  await expect(panel(page)).toContainText('agrees');
  const shares = async () => (await panel(page).locator('.worksheet td:last-child').allInnerTexts()).map(toNumber);
  const descending = await shares();
  expect(descending).toHaveLength(8);
  expect(total(descending.slice(0, -1))).toBeCloseTo(descending.at(-1), 2);
  await lab.button('Climb the log-likelihood').click();
  await expect.poll(shares).toEqual(descending.map((share) => -share));
});

for (const optimizer of ['batch', 'stochastic', 'momentum', 'adam', 'newton']) {
  test(`stepping lands on the new weights under ${optimizer}, past the end of the run too`, async ({ lab, page }) => {
    await show(lab, { mathsSection: 'update' }, { optimizer, iterations: 2, lambda: 1 });
    await lab.button('Step back').click();
    await expect(panel(page)).toContainText('At step 1');
    for (const step of [2, 3]) {
      await settled(page);
      const promised = await column(page, 4);
      await lab.button('Take this step').click();
      await expect(panel(page)).toContainText(`At step ${step}`);
      const expected = promised.map((weight) => expect.closeTo(weight, 3));
      await expect.poll(() => column(page, 2)).toEqual(expected);
      expect((await lab.run()).weights).toEqual(expected);
    }
  });
}

test('the copy has every row and digit, and no name that a spreadsheet would run', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const x = Array.from({ length: 20 }, (_, row) => [Math.sin(row), row / 7]);
  const data = { x, y: x.map((_, row) => row % 2), features: ['=1+1', '<b>x</b>'], classes: ['@no', 'yes'] };
  await show(lab, { mathsSection: 'gradient' }, { iterations: 0, alpha: 0.5 }, data);
  await expect(panel(page).locator('option').last()).toHaveText('θ₂ · <b>x</b>');
  await lab.button('Copy worksheet').click();
  await expect(lab.button('✓ Copied')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const rows = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  expect(rows.flat().filter((cell) => /^"?[-=+@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  const sum = total(rows.slice(1, 21).map((row) => Number(row.at(-1))));
  expect(sum).toBeCloseTo(-5 / 7, 12);
  expect(rows.at(-1)[0]).toBe('New');
  expect(Number(rows.at(-1).at(-1))).toBeCloseTo((-0.5 * sum) / 20, 14);
});

test('every term lights up the plot, by pointer and by key', async ({ lab, page }) => {
  for (const mathsSection of sections.slice(0, 4)) {
    await show(lab, { mathsSection }, { iterations: 2 + sections.indexOf(mathsSection) });
    const calm = await picture(lab);
    const terms = await panel(page).locator('.term').all();
    expect(terms.length).toBeGreaterThan(2);
    for (const term of terms) {
      await term.focus();
      await expect.poll(() => picture(lab)).not.toBe(calm);
      await term.blur();
      await expect.poll(() => picture(lab)).toBe(calm);
    }
    await terms[0].hover();
    await expect.poll(() => picture(lab)).not.toBe(calm);
    await page.mouse.move(0, 0);
  }
});

test('far-off correct points tip the line over, and the step function has no slope', async ({ lab, page }) => {
  await show(
    lab,
    { mathsSection: 'rivals' },
    { optimizer: 'newton', iterations: 20, lambda: 1 },
    { dataset: 'separable' },
  );
  const calm = await picture(lab);
  await lab.button('Least-squares line').click();
  await expect(panel(page)).toContainText('It gets 0 of 120 points wrong');
  await expect.poll(() => picture(lab)).not.toBe(calm);
  await lab.button('Add far-off correct points').click();
  await expect(panel(page)).toContainText(/It gets [1-9]\d* of 150 points wrong, against the logistic model’s 0/);
  await lab.button('Step function').click();
  await expect(panel(page).locator('.formula').first()).toHaveText(/∂E∂θ1\s*=\s*0$/);
});

const hard = { optimizer: 'adam', lambda: 1, standardize: true, degree: 2, testFraction: 0.2, reduction: 'sum' };

for (const [language, colorScheme] of [
  ['en', 'light'],
  ['zh-Hans', 'dark'],
  ['zh-Hant', 'light'],
]) {
  test(`on a phone in ${language}, nothing is clipped, untranslated or inaccessible`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ colorScheme });
    await page.locator('.language select').selectOption(language);
    for (const [settings, data] of [
      [{ alpha: 1e6, penalty: 'l1', lambda: 1 }, { dataset: 'badly-scaled' }],
      [hard, { dataset: 'three-classes' }],
    ]) {
      for (const [index, mathsSection] of sections.entries()) {
        await show(
          lab,
          { mathsSection, rival: data.dataset === 'badly-scaled' ? 'line' : 'step' },
          { ...settings, iterations: 9 + index },
          data,
        );
        const overflow = await panel(page).evaluate((maths) => {
          const { left, right } = maths.getBoundingClientRect();
          const outside = (box) => box.left < left - 1 || box.right > right + 1;
          const boxes = [...maths.querySelectorAll('math, table, button, select, .term')];
          return boxes.filter((box) => outside(box.getBoundingClientRect())).map((box) => box.textContent);
        });
        expect(overflow).toEqual([]);
        const text = await panel(page).innerText();
        expect(text).not.toMatch(/NaN|Infinity|undefined/);
        if (language !== 'en') expect(text.replace(/Sigmoid|Softmax|Adam/g, '')).not.toMatch(/[a-z]{4}/i);
        if (language !== 'zh-Hant') await lab.expectAccessible();
      }
    }
  });
}

test('a section opens at its beginning, though a long one closes above it', async ({ lab, page }) => {
  await lab.open();
  await show(lab, { mathsSection: 'score' }, { degree: 2 }, { dataset: 'three-classes' });
  await lab.button('The gradient').click();
  await settled(page);
  await expect(lab.button('The gradient')).toBeInViewport({ ratio: 0.9 });
});

test('on a phone, softmax’s chain rule keeps to one line and off the edges, in the widest usual font', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await show(lab, { mathsSection: 'gradient' }, { lambda: 1, degree: 2, standardize: true }, { dataset: 'penguins' });
  const boxes = await page.locator('.chain').evaluate((chain) => {
    for (const math of chain.querySelectorAll('math')) math.style.fontFamily = '"DejaVu Serif", serif';
    return [...chain.querySelectorAll('.term')].map((term) => term.getBoundingClientRect().toJSON());
  });
  expect(boxes.map(({ top }) => top)).toEqual(Array(3).fill(boxes[0].top));
  expect(boxes[2].right - boxes[0].left).toBeLessThan(332);
});
