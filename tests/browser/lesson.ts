import { test as base, expect } from './lab.ts';

/** A lesson as a learner meets it. */
class LessonPage {
  constructor(lab) {
    this.lab = lab;
    this.page = lab.page;
    this.card = lab.page.locator('.lesson');
    this.task = lab.page.locator('#lesson-task');
    this.status = this.card.getByRole('status');
  }

  async start(title) {
    await this.lab.button('Lessons').click();
    await this.page.getByRole('button', { name: title }).click();
    await expect(this.card.getByRole('heading')).toHaveText(title);
  }

  /** The goal has been checked against what is on screen, and found wanting. */
  async expectUnmet() {
    await expect(this.card).toHaveClass(/\bunmet\b/);
  }

  async expectMet() {
    await expect(this.status).toContainText('Well done.');
  }

  async answer(text) {
    await this.lab.type(this.page.getByLabel('Your answer'), text);
  }

  async slide(name, value) {
    await this.page.getByRole('slider', { name: `${name} slider`, exact: true }).fill(String(value));
  }

  async type(name, value) {
    await this.lab.type(this.page.getByLabel(name, { exact: true }), String(value));
  }

  /** Drags the point of class 0 in “Likelihood and loss” along its row, which is found by the pointer's shape. */
  async dragFirstPoint(across) {
    for (let down = 0.95; down > 0.6; down -= 0.01) {
      for (const from of [0.42, 0.44, 0.46]) {
        await this.page.mouse.move(...(await this.lab.spot(from, down)));
        const cursor = await this.lab.plot.evaluate((plot) => getComputedStyle(plot).cursor);
        if (/grab|move|pointer/.test(cursor)) return this.lab.drag([from, down], [across, down]);
      }
    }
    throw new Error('The point was not found.');
  }

  async pressOnPlot(...keys) {
    for (const key of keys) await this.lab.plot.press(key);
  }
}

export { expect };
export const test = base.extend({ lesson: ({ lab }, use) => use(new LessonPage(lab)) });
