import { margins } from '../../web/ui/canvas/axes.ts';
import { setScenario } from './hosts.ts';

export const card = (page) => page.getByRole('group', { name: 'Selected point' });
export const rowsOf = (lab) => lab.element.evaluate(({ scenario: { data } }) => ({ x: data.x, y: data.y }));

/** So unlike a square that the plot shows exactly this, whatever its own shape. */
const bounds = { left: 0, right: 100, bottom: 0, top: 10 };

/** Shows points, and gives a function that tells where on the screen a pair of values is. */
export async function show(lab, data, view = {}) {
  await setScenario(lab.element, { version: 1, data, view: { bounds, ...view } });
  return async ([across, up]) => {
    const { x, y, width, height } = await lab.plot.boundingBox();
    const { left, right, top, bottom } = margins;
    return [x + left + (across / 100) * (width - left - right), y + top + (1 - up / 10) * (height - top - bottom)];
  };
}

/** Notes each text that is written on a canvas from now on, with the canvas's language. */
export async function watchWriting(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push({ text, lang: this.canvas.lang });
      fillText.call(this, text, ...place);
    };
  });
  return () => page.evaluate(() => window.written);
}
