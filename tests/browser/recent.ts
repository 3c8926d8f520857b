import { expect, LabPage } from './lab.ts';

export async function draw(lab, count) {
  await lab.choose('Data set', 'Blank');
  await lab.expectPoints(0);
  for (let point = 1; point <= count; point++) await lab.click(0.15 * point, 0.4);
  await lab.expectPoints(count);
}

export async function newTab(context, hash) {
  const lab = new LabPage(await context.newPage());
  await lab.page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.open(hash);
  return lab;
}

export const entries = (lab) => lab.page.locator('.recent-open');

export async function openRecent(lab, name) {
  await lab.button('Open…').click();
  await entries(lab).filter({ hasText: name }).click();
}

/** Waits until the work on show is in the list. */
export async function saved(lab) {
  await lab.button('Open…').click();
  await expect(entries(lab).filter({ hasText: 'on screen' })).toHaveCount(1);
  await lab.page.keyboard.press('Escape');
}

export async function setRows(lab, count) {
  await lab.element.evaluate((element, count) => {
    const x = Float64Array.from({ length: 2 * count }, (_, cell) => Math.sin(count + cell));
    const y = Uint8Array.from({ length: count }, (_, row) => row % 2);
    element.scenario = { version: 1, data: { x, y, table: 'original' }, settings: { iterations: 2 } };
  }, count);
  await lab.expectPoints(count.toLocaleString('en'));
}

/** A sum that any change of a value, a label or their order moves. */
export const rowsOf = (lab) =>
  lab.element.evaluate(({ scenario: { data } }) =>
    data.x.reduce((sum, [a, b], row) => sum + (row + 1) * (a + 2 * b + data.y[row]), 0),
  );
