import type { Palette } from '../styles/palette.ts';

/** Somewhere to paint, in logical pixels: the context is already scaled for the screen and the magnification. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a logical one. */
  ratio: number;
  palette: Palette;
}

export interface Stroke {
  colour: string;
  width?: number;
  dash?: number[];
  opacity?: number;
}

/** Sizes and clears a canvas. */
export function prepare(canvas: HTMLCanvasElement, shape: Omit<Surface, 'context'>): Surface {
  const [width, height] = [shape.width, shape.height].map((length) => Math.max(1, Math.round(length * shape.ratio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(shape.ratio, 0, 0, shape.ratio, 0, 0);
  context.clearRect(0, 0, shape.width + 1, shape.height + 1);
  return { ...shape, context };
}

/** Strokes whatever `trace` adds to a fresh path. */
export function stroke({ context }: Surface, style: Stroke, trace: (path: CanvasPath) => void): void {
  context.save();
  context.strokeStyle = style.colour;
  context.lineWidth = style.width ?? 1;
  context.globalAlpha = style.opacity ?? 1;
  context.lineJoin = 'round';
  context.setLineDash(style.dash ?? []);
  context.beginPath();
  trace(context);
  context.stroke();
  context.restore();
}

export function segment(surface: Surface, style: Stroke, x0: number, y0: number, x1: number, y1: number): void {
  stroke(surface, style, (path) => {
    path.moveTo(x0, y0);
    path.lineTo(x1, y1);
  });
}

export function ring(surface: Surface, style: Stroke, x: number, y: number, radius: number): void {
  stroke(surface, style, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));
}

/** A filled dot with a rim of the paper's colour. */
export function dot({ context, palette }: Surface, x: number, y: number, radius: number, colour: string): void {
  for (const [size, fill] of [[radius + 1.5, palette.theme.paper] as const, [radius, colour] as const]) {
    context.beginPath();
    context.arc(x, y, size, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.fill();
  }
}

export interface Lettering {
  align?: CanvasTextAlign;
  baseline?: CanvasTextBaseline;
  colour?: string;
  bold?: boolean;
  /** A rim of the paper's colour, for text that stands over a drawing. */
  halo?: boolean;
}

export function write({ context, palette }: Surface, text: string, x: number, y: number, style: Lettering = {}): void {
  const font = `${style.bold ? '600 12.5px' : '11px'} system-ui, sans-serif`;
  // Setting a font parses it, which costs more than drawing with it.
  if (context.font !== font) context.font = font;
  context.textAlign = style.align ?? 'left';
  context.textBaseline = style.baseline ?? 'middle';
  if (style.halo) {
    context.strokeStyle = `${palette.theme.paper}b0`;
    context.lineJoin = 'round';
    context.lineWidth = 3;
    context.strokeText(text, x, y);
  }
  context.fillStyle = style.colour ?? palette.theme.muted;
  context.fillText(text, x, y);
}
