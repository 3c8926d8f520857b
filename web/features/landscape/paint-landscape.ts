import type { Landscape } from '../../../wasm/types/analysis.ts';
import { channels, type Palette } from '../../state/palette.ts';
import type { Axes, Pixel } from '../../ui/canvas/axes.ts';
import { dot, ring, type Stroke, stroke, write } from '../../ui/canvas/surface.ts';

/** From the valley to the heights. The valley is the brightest in either scheme. */
export const shades: Record<Palette['scheme'], string[]> = {
  light: ['#fffdf0', '#e2f2d9', '#b4dcd6', '#92b9dc', '#8b93c9'],
  dark: ['#41695f', '#2f585e', '#264460', '#222e52', '#1a1a33'],
};

function shadeAt(stops: string[], share: number): string {
  const place = share * (stops.length - 1);
  const [from, to] = [Math.floor(place), Math.ceil(place)].map((stop) => channels(stops[stop]));
  return `rgb(${from.map((channel, at) => channel + (place % 1) * (to[at] - channel))})`;
}

/** Each level is painted over the one above it. */
export function paintContours(axes: Axes, { levels }: Landscape): void {
  const { context, palette } = axes.surface;
  const stops = shades[palette.scheme];
  // A line of one device pixel is quicker to draw than any wider one.
  const hairline = { colour: palette.theme.ink, opacity: 0.3, width: 1 / axes.surface.ratio };
  context.fillStyle = shadeAt(stops, 1);
  context.fillRect(...axes.area);
  axes.clipped(() => {
    for (let level = levels.length - 2; level > 0; level--) {
      axes.drawPolylines(levels[level].lines, hairline);
      // The fill covers the inner half of the line just drawn.
      context.fillStyle = shadeAt(stops, (level - 1) / (levels.length - 2));
      context.fill('evenodd');
    }
  });
}

/** A path through weights, with a bead on every step that is long enough to show one. */
export function paintPath({ surface, x, y }: Axes, path: Float64Array, style: Stroke, beads = false): void {
  const { context } = surface;
  const long: Pixel[] = [];
  stroke(surface, style, (line) => {
    let last: Pixel | undefined;
    for (let at = 0; at < path.length; at += 2) {
      const pixel: Pixel = [x.pixel(path[at]), y.pixel(path[at + 1])];
      const length = last ? Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) : 1;
      if (length < 1 && at < path.length - 2) continue;
      if (length > 6 && beads && long.length < 40) long.push(pixel);
      line.lineTo(...pixel);
      last = pixel;
    }
  });
  context.fillStyle = style.colour;
  for (const pixel of long) {
    context.beginPath();
    context.arc(...pixel, 2.3, 0, 2 * Math.PI);
    context.fill();
  }
}

/** An arrow down the gradient. It shrinks as the ground levels out, and is gone near the bottom. */
export function paintDownhill({ surface, x, y }: Axes, [left, top]: Pixel, slopes: number[]): void {
  const steepness = Math.hypot(...slopes);
  const length = 64 * Math.min(1, 3 * steepness) ** 0.3;
  if (!(length > 16)) return;
  const [across, down] = [x, y].map(
    ({ from, to, range }, axis) => (-slopes[axis] / steepness) * ((to - from) / (range.max - range.min)),
  );
  const angle = Math.atan2(down, across);
  const at = (reach: number, turn = 0, [x0, y0]: Pixel = [left, top]): Pixel => [
    x0 + reach * Math.cos(angle + turn),
    y0 + reach * Math.sin(angle + turn),
  ];
  const colour = surface.palette.theme.warn;
  stroke(surface, { colour, width: 2 }, (arrow) => {
    arrow.moveTo(left, top);
    arrow.lineTo(...at(length));
    arrow.moveTo(...at(-8, 0.45, at(length)));
    arrow.lineTo(...at(length));
    arrow.lineTo(...at(-8, -0.45, at(length)));
  });
  if (length > 30) write(surface, '−∇J', ...at(length + 15), { align: 'center', colour, halo: true });
}

export function paintOptimum({ surface }: Axes, [x, y]: Pixel, label: string): void {
  const colour = surface.palette.theme.good;
  dot(surface, x, y, 3, colour);
  ring(surface, { colour, width: 1.75 }, x, y, 8.5);
  write(surface, label, x, y + 19, { align: 'center', colour, halo: true });
}

export function paintStart({ surface }: Axes, [x, y]: Pixel, label: string): void {
  const { ink, paper } = surface.palette.theme;
  dot(surface, x, y, 7.5, ink);
  dot(surface, x, y, 3.5, paper);
  write(surface, label, x, y - 17, { align: 'center', colour: ink, halo: true });
}
