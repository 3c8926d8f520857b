import type { Field } from '../../../wasm/types/scene.ts';
import type { Moment } from '../../state/frame.ts';
import { channels, classColour, type Palette } from '../../state/palette.ts';
import type { Axes } from '../../ui/canvas/axes.ts';
import { evenSteps } from '../../ui/canvas/scale.ts';
import type { Stroke } from '../../ui/canvas/surface.ts';

export const exactStroke = (palette: Palette): Stroke => ({ colour: palette.theme.good, width: 2, dash: [7, 5] });

let scratch: HTMLCanvasElement | undefined;

/** Each cell takes the colour of its likeliest class, from the paper's at an even chance to strongest at certainty. */
export function paintShading(axes: Axes, { columns, rows, classes, confidence }: Field, shades: string[]): void {
  const { context, palette } = axes.surface;
  const colours = shades.map(channels);
  const evenChance = 1 / shades.length;
  const gain = (palette.scheme === 'dark' ? 0.2 : 0.23) / (1 - evenChance);
  // Mixed here, since a canvas keeps faint colours with too few bits, and they come out in bands of other hues.
  const paper = channels(palette.theme.paper);
  const image = new ImageData(columns, rows);
  const { data } = image;
  for (let cell = 0; cell < classes.length; cell += 1) {
    const colour = colours[classes[cell]];
    const strength = (confidence[cell] - evenChance) * gain;
    for (let at = 0; at < 3; at += 1) data[4 * cell + at] = paper[at] + (colour[at] - paper[at]) * strength;
    data[4 * cell + 3] = 255;
  }
  scratch ??= document.createElement('canvas');
  if (scratch.width !== columns || scratch.height !== rows) Object.assign(scratch, { width: columns, height: rows });
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.drawImage(scratch, ...axes.area);
}

/** The boundary at the playhead, over the faint trail of earlier ones and any wild swings just before it. */
export function paintBoundary(axes: Axes, { trail, swings, boundary, iteration, curves }: Moment): void {
  const { ink, bad } = axes.surface.palette.theme;
  trail.forEach((earlier, index) => {
    const opacity = 0.1 + (0.16 * index) / trail.length;
    if (earlier.iteration < iteration) axes.drawPolylines(earlier.boundary, { colour: ink, opacity });
  });
  swings.forEach((swing, age) => {
    axes.drawPolylines(swing, { colour: bad, width: 1.5, opacity: 0.8 - 0.13 * age });
  });
  axes.drawPolylines(boundary, { colour: ink, width: curves ? 1.25 : 2.25 });
}

/** With one feature: the S-curve, or one curve for each of several classes. */
export function paintCurves(axes: Axes, curves: Float64Array[]): void {
  const { palette } = axes.surface;
  const { min, max } = axes.x.range;
  const steps = evenSteps(min, max, curves[0].length);
  if (curves.length === 2) axes.drawSeries(steps, curves[1], { colour: palette.theme.ink, width: 2.5 });
  else {
    curves.forEach((curve, label) => {
      axes.drawSeries(steps, curve, { colour: classColour(palette, label), width: 2.5 });
    });
  }
}
