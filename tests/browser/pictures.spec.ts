import { margins } from '../../web/ui/canvas/axes.ts';
import { download, load } from './files.ts';
import { scenarioOf, setScenario } from './hosts.ts';
import { expect, test } from './lab.ts';
import { card, rowsOf, watchWriting } from './plot.ts';
import { debtors, debtorsCsv, debtorsTable, tick } from './terms.ts';

const kind = (page, name) => page.getByRole('group', { name: 'Picture' }).getByRole('button', { name });
const expectKind = (page, name) => expect(kind(page, name)).toHaveAttribute('aria-pressed', 'true');
const note = (page) => page.locator('.picture-note');
const spoken = (page) => page.locator('logit-narrator .summary');
const pixels = (lab) => lab.plot.evaluate((canvas) => canvas.toDataURL());
const textsOf = async (written) => (await written()).map(({ text }) => text);
const score = ([bias, ...slopes], x) => slopes.reduce((sum, slope, j) => sum + slope * x[j], bias);

async function openDebtors(lab) {
  await lab.open();
  await load(lab, debtorsCsv, debtors.length);
  await expect(lab.diagnosis).toContainText('Converged');
}

test('a table opens on its scores, where a row can be read but not moved', async ({ lab, page }) => {
  await openDebtors(lab);
  await expectKind(page, 'Score');
  const { weights } = await lab.run();
  const scores = debtorsTable.x.map((x) => score(weights, x));
  await expect(spoken(page)).toContainText(`${scores.filter((z) => z > 0).length} of 600 are right of the upright`);
  await lab.plot.press('n');
  await expect(card(page)).toContainText(`#1, score z = ${scores[0].toPrecision(3).replace('-', '−')}`);
  await lab.expectAccessible();

  await page.locator('.toolbar').getByRole('switch').click();
  await expectKind(page, 'Slice');
  await expect(lab.button('Spray brush')).toBeVisible();
  await lab.button('Spray brush').click();
  await kind(page, 'Score').click();
  await expect(lab.button('Spray brush')).toHaveCount(0);
  const rows = await rowsOf(lab);
  for (const key of ['n', 'ArrowUp', 'Escape', 'Enter', 'Escape']) await lab.plot.press(key);
  for (const _ of [1, 2]) await lab.click(0.1, 0.9);
  await lab.drag([0.5, 0.5], [0.6, 0.4]);
  expect(await rowsOf(lab)).toEqual(rows);
});

test('at step 0 the points wait on the boundary, and zoom and fit work', async ({ lab, page }) => {
  await openDebtors(lab);
  await expect(page.locator('.model-room')).toBeVisible();
  const fitted = await pixels(lab);
  await lab.button('Zoom in').click();
  await expect.poll(() => pixels(lab)).not.toBe(fitted);
  expect((await scenarioOf(lab.element)).view.bounds).toBeNull();
  await lab.button('Fit to the data').click();
  await expect.poll(async () => (await pixels(lab)) === fitted).toBe(true);
  await page.locator('.transport button').first().click();
  await expect(page.locator('.plot-hint')).toContainText('every score is 0');
});

test('the slice says how many points it misplaces, on the page and in its picture', async ({ lab, page }) => {
  await openDebtors(lab);
  await kind(page, 'Slice').click();
  await lab.choose('Across', 'student = Yes');
  await lab.choose('Up', 'income');
  const { weights } = await lab.run();
  const means = debtorsTable.x[0].map((_, j) => debtorsTable.x.reduce((sum, x) => sum + x[j], 0) / 600);
  const sliced = (x) => means.with(0, x[0]).with(2, x[2]);
  const misplaced = debtorsTable.x.filter((x) => score(weights, x) > 0 !== score(weights, sliced(x)) > 0).length;
  expect(misplaced).toBeGreaterThan(100);
  await expect(note(page)).toContainText(`misplaces ${misplaced} of 600 points`);
  const written = await watchWriting(page);
  await lab.button('Export').click();
  await download(page, page.getByRole('dialog').getByRole('button', { name: /Data plot/ }));
  expect((await textsOf(written)).join()).toContain(`misplaces ${misplaced} of 600`);
});

test('confounding: the picture follows the ticks, and a pin keeps its curves beside the new ones', async ({
  lab,
  page,
}) => {
  await openDebtors(lab);
  await lab.openTab('Model');
  for (const column of ['balance', 'income', 'region']) await tick(page, column).uncheck();
  await expectKind(page, 'Slice');
  await expect(note(page)).toContainText('this picture is exact');

  await kind(page, 'Probability').click();
  const ends = async (level) =>
    (await spoken(page).textContent())
      ?.match(`student = ${level}, P\\(Yes\\) goes from (.+?)% at balance .*? to (.+?)% at`)
      ?.slice(1)
      .map(Number);
  const share = (student) => {
    const group = debtors.filter((row) => row.student === student);
    return expect.closeTo((100 * group.filter(({ y }) => y).length) / group.length, 0);
  };
  await expect.poll(() => ends('Yes')).toEqual([share(1), share(1)]);
  await expect.poll(() => ends('No')).toEqual([share(0), share(0)]);

  await page.getByRole('tabpanel').getByRole('button', { name: /^Pin/ }).click();
  await tick(page, 'balance').check();
  await expect.poll(async () => (await ends('Yes'))[1] < (await ends('No'))[1]).toBe(true);
  // The pin's flat curve for students crosses the left of the plot, where the new model's are near the floor.
  const height =
    debtors.filter(({ student, y }) => student && y).length / debtors.filter(({ student }) => student).length;
  const inked = () =>
    lab.plot.evaluate(
      (canvas, [height, { left, top, bottom }]) => {
        const y = top + 38 + (1 - height) * (canvas.height - top - bottom - 76);
        const { data } = canvas.getContext('2d').getImageData(left + 40, Math.round(y) - 1, 60, 3);
        return data.filter((value, at) => at % 4 === 3 && value > 200).length;
      },
      [height, margins],
    );
  await expect.poll(inked).toBeGreaterThan(25);
  await lab.expectAccessible();
  await page.reload();
  await expectKind(page, 'Probability');
  await expect(page.getByRole('combobox', { name: 'By', exact: true })).toHaveValue('0');
  await page.locator('.pins').getByRole('button').click();
  await expect.poll(inked).toBe(0);
});

test('rows that coincide are one mark, which tells its count by class', async ({ lab, page }) => {
  await lab.open();
  const written = await watchWriting(page);
  const rows = Array.from({ length: 10_000 }, (_, row) => `${row % 4 ? 'No' : 'Yes'},${row % 10 ? 'paid' : 'owed'}`);
  await load(lab, ['student,outcome', ...rows].join('\n'), '10,000');
  await expect.poll(() => textsOf(written)).toEqual(expect.arrayContaining(['7,000', '2,000', '500']));
  expect((await textsOf(written)).join()).not.toContain('points drawn');
  await lab.plot.press('n');
  await expect(card(page)).toContainText('One of 500 rows here: owed (500)');
});

test('of many classes, the chosen one stands against the rest', async ({ lab, page }) => {
  await lab.open();
  const y = debtors.map(({ balance }) => Math.min(4, Math.floor(balance / 400)));
  const data = { ...debtorsTable, y, classes: [...'ABCDE'], table: 'original' };
  await setScenario(lab.element, { version: 1, data, settings: { standardize: true }, view: { picture: 'auto' } });
  await lab.button('C').click();
  await expect(note(page)).toContainText('predicts C');
  await expect(spoken(page)).toContainText('z(C) − best other z');
});

test('what names no picture opens on its slice, and drawn points have no choice', async ({ lab, page }) => {
  await lab.open();
  await expect(page.getByRole('group', { name: 'Picture' })).toHaveCount(0);
  await lab.choose('Data set', 'Palmer penguins');
  await expectKind(page, 'Score');
  await lab.button('Undo').click();
  await expect(page.getByRole('group', { name: 'Picture' })).toHaveCount(0);
  await setScenario(lab.element, { version: 1, data: 'iris', view: { axes: [2, 3] } });
  await expectKind(page, 'Slice');
  await lab.open('#dataset=penguins&picture=probability&against=2');
  await expect(page.getByRole('combobox', { name: 'Against' })).toHaveValue('2');
  await lab.open('#dataset=penguins&axes=0,1');
  await expectKind(page, 'Slice');
});

test('a long equation gives way to the terms that are largest in standardised units', async ({ lab }) => {
  await lab.open();
  const x = debtors.map((_, row) => [1, 1, 1000, 1, 0.001, 1, 1].map((unit, j) => unit * Math.sin(row * (j + 1.3))));
  const y = x.map((row, at) => Number(row[2] / 300 + 2 * row[6] - row[5] + 3 * Math.sin(at * at) > 0));
  const data = { x, y, features: [...'abcdefg'], table: 'original' };
  await setScenario(lab.element, { version: 1, data, settings: { standardize: true } });
  await expect(lab.equation).toHaveText(/0\.00\d+·c \+\s[\d.]+·g −\s[\d.]+·f \+\s4\ssmaller\sterms\)/);
});

test('the plot keeps its size as the equation’s numbers change', async ({ lab, page }) => {
  await openDebtors(lab);
  for (const width of [1366, 1250, 1150, 1000]) {
    await page.setViewportSize({ width, height: 768 });
    const heightAt = async (key, position) => {
      await page.locator('.transport input').press(key);
      await expect(lab.position).toHaveText(position);
      await expect(page.locator('.plot-hint')).toHaveCount(Number(key === 'Home'));
      return (await page.locator('logit-plot').boundingBox()).height;
    };
    expect(await heightAt('Home', /^0 /)).toBe(await heightAt('End', /^[1-9]/));
  }
});

test('a converged table gives the loss’s room to the model, and nothing jumps during a drag', async ({ lab, page }) => {
  await openDebtors(lab);
  const [chart, room] = [page.locator('logit-loss'), page.locator('.model-room')];
  await expect(room).toContainText('balance');
  const small = await chart.boundingBox();
  expect((await room.boundingBox()).height).toBeGreaterThan(2 * small.height);
  const slider = await page.locator('.rate input[type=range]').first().boundingBox();
  await page.mouse.move(slider.x + slider.width / 2, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + 5, slider.y + slider.height / 2, { steps: 5 });
  await expect(lab.diagnosis).not.toContainText('Converged');
  expect(await chart.boundingBox()).toEqual(small);
  await page.mouse.up();
  await expect(room).toHaveCount(0);
  expect((await chart.boundingBox()).height).toBeGreaterThan(2 * small.height);
});
