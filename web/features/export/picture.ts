import type { Figure } from '../../ui/canvas/figure.ts';
import { prepare, segment, textWidth, write } from '../../ui/canvas/surface.ts';

/** As wide as a full-HD slide. */
const slideWidth = 1920;
const [margin, lineHeight, keyWidth] = [12, 20, 20];

/** A figure as it stands on the page, with a margin and, beneath it, the legend that the page has beside it. */
export function picture(figure: Figure): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const { width: inner, height: innerHeight } = figure.pictureSize;
  const width = inner + 2 * margin;
  const { lab } = figure;
  const shape = { width, ratio: slideWidth / width, palette: lab.palette.value, language: lab.language.value };

  let [x, y] = [margin, innerHeight + margin + lineHeight / 2];
  const keys = figure.legend.map((key) => {
    const length = keyWidth + textWidth(key.name, true) + margin;
    if (x > margin && x + length > width) [x, y] = [margin, y + lineHeight];
    x += length;
    return { ...key, x: x - length, y };
  });

  const surface = prepare(canvas, { ...shape, height: y + (keys.length > 0 ? lineHeight : 0) });
  const { context, palette } = surface;
  context.fillStyle = palette.theme.paper;
  context.fillRect(0, 0, width + 1, surface.height + 1);
  context.drawImage(figure.snapshot(inner * shape.ratio), margin, margin, inner, innerHeight);
  for (const { name, colour, marker, x, y } of keys) {
    write(surface, name, x + keyWidth, y, { bold: true, colour: palette.theme.ink });
    if (marker) {
      const path = new Path2D();
      path.addPath(new Path2D(marker), new DOMMatrix([5, 0, 0, 5, x + 9, y]));
      context.fillStyle = colour;
      context.fill(path);
    } else segment(surface, { colour, width: 2.5 }, x, y, x + keyWidth - 5, y);
  }
  return canvas;
}
