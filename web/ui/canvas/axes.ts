import { bisectLeft, bisectRight, max, range } from 'd3-array';
import type { Bounds, Polylines } from '../../../wasm/types/scene.ts';
import type { Size } from '../../state/scenario/viewport.ts';
import { type Range, Scale, tickLabels } from './scale.ts';
import { type Stroke, type Surface, segment, stroke, textWidth, write } from './surface.ts';

/** Room for the ticks. It is fixed, so that a plot never shifts under the pointer. */
export const margins = { left: 40, right: 10, top: 6, bottom: 20 };

export type Ticks = Pick<Range, 'whole' | 'levels'>;

export type Pixel = [x: number, y: number];

export const apart = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The place on a line segment that is nearest a pixel. */
export function nearestOnSegment([x0, y0]: Pixel, [x1, y1]: Pixel, [x, y]: Pixel): Pixel {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return [x0 + along * dx, y0 + along * dy];
}

/** The way that each arrow key points. */
export const arrowKeys: Record<string, Pixel | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What the margins leave of a figure. */
export function plottingSize({ width, height }: Size): Size {
  const { left, right, top, bottom } = margins;
  return { width: Math.max(40, width - left - right), height: Math.max(40, height - top - bottom) };
}

/** `ticks` says how each axis is marked, if not with round numbers. */
export function axesOver(surface: Surface, { left, right, bottom, top }: Bounds, ticks: Ticks[] = []): Axes {
  return new Axes(surface, { min: left, max: right, ...ticks[0] }, { min: bottom, max: top, ...ticks[1] });
}

/** A pair of scales on a surface, and what every chart draws with them. */
export class Axes {
  readonly surface: Surface;
  readonly x: Scale;
  readonly y: Scale;

  constructor(surface: Surface, x: Range, y: Range, room = margins) {
    this.surface = surface;
    this.x = new Scale(x, room.left, surface.width - room.right);
    this.y = new Scale(y, surface.height - room.bottom, room.top);
  }

  /** The plotting area as x, y, width, height. */
  get area(): [number, number, number, number] {
    return [this.x.from, this.y.to, this.x.to - this.x.from, this.y.from - this.y.to];
  }

  contains([x, y]: Pixel): boolean {
    return x >= this.x.from && x <= this.x.to && y >= this.y.to && y <= this.y.from;
  }

  /** The pixel of the plotting area that is nearest. */
  clamp([x, y]: Pixel): Pixel {
    return [Math.max(this.x.from, Math.min(this.x.to, x)), Math.max(this.y.to, Math.min(this.y.from, y))];
  }

  /** The corners of a polyline. */
  pixelsOf(line: Float64Array): Pixel[] {
    return range(0, line.length, 2).map((at) => [this.x.pixel(line[at]), this.y.pixel(line[at + 1])]);
  }

  /** Grid lines and tick labels, none of them cut short. `grid` names the axes whose ticks cross the plot. */
  drawGrid(grid: 'xy' | 'y' | '' = 'xy'): void {
    const { surface, x, y } = this;
    const line = { colour: surface.palette.theme.ink, opacity: 0.07 };
    const crisp = (pixel: number) => Math.floor(pixel) + 0.5;
    const widest = (ticks: [number, string][]) => max(ticks, ([, label]) => textWidth(label)) ?? 0;
    const spacing = Math.max(80, 1.8 * widest(tickLabels(x.ticks(80))));
    let written = Number.NEGATIVE_INFINITY;
    const named =
      x.range.levels && [...x.range.levels.entries()].filter(([at]) => at >= x.range.min && at <= x.range.max);
    for (const [tick, label] of named ?? tickLabels(x.ticks(spacing))) {
      const at = crisp(x.pixel(tick));
      if (grid.includes('x')) segment(surface, line, at, y.from, at, y.to);
      const half = textWidth(label) / 2;
      const middle = Math.max(half, Math.min(at, surface.width - half));
      if (middle - half < written + 6) continue;
      write(surface, label, middle, y.from + 11, { align: 'center' });
      written = middle + half;
    }
    const levels = tickLabels(y.ticks(grid === 'y' ? 42 : 80));
    const end = Math.max(x.from - 6, widest(levels));
    // Labels too long for the margin run on into the plot, where they keep clear of the axis's name.
    const intrudes = end > x.from;
    for (const [tick, label] of levels) {
      const at = crisp(y.pixel(tick));
      if (grid.includes('y')) segment(surface, line, x.from, at, x.to, at);
      if (!intrudes || at > y.to + 26) write(surface, label, end, Math.max(at, 6), { align: 'right', halo: intrudes });
    }
    const edge = { colour: surface.palette.theme.edge, opacity: 0.6 };
    segment(surface, edge, x.from, crisp(y.from), x.to, crisp(y.from));
  }

  /** The axes' names, in the corners of the plotting area. */
  drawNames(across: string, up: string): void {
    const style = { halo: true, bold: true };
    write(this.surface, across, this.x.to - 6, this.y.from - 11, { ...style, align: 'right' });
    write(this.surface, up, this.x.from + 7, this.y.to + 12, style);
  }

  clipped(draw: () => void): void {
    const { context } = this.surface;
    context.save();
    context.beginPath();
    context.rect(...this.area);
    context.clip();
    draw();
    context.restore();
  }

  drawPolylines(polylines: Polylines, style: Stroke): void {
    stroke(this.surface, style, (path) => {
      for (const line of polylines) {
        path.moveTo(this.x.pixel(line[0]), this.y.pixel(line[1]));
        for (let at = 2; at < line.length; at += 2) path.lineTo(this.x.pixel(line[at]), this.y.pixel(line[at + 1]));
      }
    });
  }

  /** A line through values whose `xs` ascend. Of many values in one pixel, the extremes are drawn, so no spike is lost. */
  drawSeries(xs: ArrayLike<number>, ys: ArrayLike<number>, style: Stroke): void {
    const { x, y } = this;
    const end = Math.min(xs.length, bisectRight(xs, x.range.max) + 1);
    stroke(this.surface, style, (path) => {
      let at = Math.max(0, bisectLeft(xs, x.range.min) - 1);
      while (at < end) {
        const column = x.pixel(xs[at]);
        const next = bisectLeft(xs, x.value(Math.floor(column) + 1), at + 1, end);
        let [lowest, highest] = [at, at];
        for (at += 1; at < next; at += 1) {
          if (ys[at] < ys[lowest]) lowest = at;
          if (ys[at] > ys[highest]) highest = at;
        }
        const [first, last] = lowest < highest ? [lowest, highest] : [highest, lowest];
        path.lineTo(x.pixel(xs[first]), y.pixel(ys[first]));
        if (last > first) path.lineTo(x.pixel(xs[last]), y.pixel(ys[last]));
      }
    });
  }

  /** A line across the plot at one value of y. */
  drawLevel(value: number, style: Stroke): void {
    segment(this.surface, style, this.x.from, this.y.pixel(value), this.x.to, this.y.pixel(value));
  }

  /** A line up the plot at one value of x, such as the playhead. */
  drawMark(value: number, style: Stroke): void {
    segment(this.surface, style, this.x.pixel(value), this.y.from, this.x.pixel(value), this.y.to);
  }
}
