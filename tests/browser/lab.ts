import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';

export { expect };
export const pageUrl = new URL('../../dist/index.html', import.meta.url).href;
const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The playground as a user meets it. */
export class LabPage {
  constructor(page) {
    this.page = page;
    this.element = page.locator('logit-lab');
    this.plot = page.getByRole('application', { name: /^Data plot/ });
    this.alpha = page.getByLabel('Learning rate α', { exact: true });
    this.iterations = page.getByLabel('Iterations', { exact: true });
    this.readout = page.locator('.readout');
    this.equation = page.locator('.equation');
    this.diagnosis = page.locator('.diagnosis');
    this.position = page.locator('.position');
    this.notice = page.locator('.notice');
  }

  async open(hash = '') {
    await this.page.goto(pageUrl + hash);
    await this.element.evaluate((element) => element.ready);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async choose(menu, label) {
    await this.page.getByRole('combobox', { name: menu, exact: true }).selectOption({ label });
  }

  async type(field, text) {
    await field.fill(text);
    await field.press('Enter');
  }

  async openTab(name) {
    await this.page.getByRole('tab', { name }).click();
  }

  async openSettings() {
    await this.page.getByText('More settings').click();
  }

  async expectPoints(count) {
    await expect(this.plot).toHaveAccessibleName(new RegExp(`^Data plot, ${count} points?$`));
  }

  /** A place on the plot, by its share of the way across and down. */
  async spot(across, down) {
    const { x, y, width, height } = await this.plot.boundingBox();
    return [x + across * width, y + down * height];
  }

  async click(across, down) {
    await this.page.mouse.click(...(await this.spot(across, down)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.spot(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to)), { steps: 6 });
    await this.page.mouse.up();
  }

  /** The newest finished run, in plain arrays. */
  run() {
    return this.element.evaluate(
      ({ run }) => run && { ...run, weights: [...run.weights], loss: [...run.loss], path: null },
    );
  }

  async expectAccessible() {
    await expect(this.page.locator('.stale')).toHaveCount(0);
    await this.page.evaluate(axeSource);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)).toEqual([]);
  }
}

/** `lab` is not yet open. Any uncaught error fails the test, and the opening run does not play unless a test asks. */
export const test = base.extend({
  lab: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await use(new LabPage(page));
    expect(errors).toEqual([]);
  },
});
