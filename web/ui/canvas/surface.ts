import type { Palette } from '../../state/palette.ts';

/** Somewhere to paint, in logical pixels: the context is already scaled for the screen and the magnification. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a logical one. */
  ratio: number;
  palette: Palette;
  /** The shapes of Chinese characters depend on it. */
  language: string;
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

const stamps = new Map<string, HTMLCanvasElement>();

/** A small picture that is drawn once for each `look`, about the origin, out to `reach` across and down. */
export function stampOf(
  surface: Surface,
  look: unknown[],
  reach: () => [number, number],
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const { ratio, palette, language } = surface;
  const key = JSON.stringify([palette.scheme, ratio, language, look]);
  let stamp = stamps.get(key);
  if (!stamp) {
    if (stamps.size > 400) stamps.clear();
    stamp = document.createElement('canvas');
    stamp.lang = language;
    const [width, height] = reach().map((length) => (2 * Math.ceil(length * ratio)) / ratio);
    const { context } = prepare(stamp, { ...surface, width, height });
    context.translate(width / 2, height / 2);
    draw(context);
    stamps.set(key, stamp);
  }
  return stamp;
}

/** Centres a stamp on a place. It lands on whole device pixels, so it stays sharp. */
export function press({ context, ratio }: Surface, stamp: HTMLCanvasElement, x: number, y: number, size = 1): void {
  const width = stamp.width * size;
  const height = stamp.height * size;
  const left = Math.round(x * ratio - width / 2);
  const top = Math.round(y * ratio - height / 2);
  context.drawImage(stamp, left / ratio, top / ratio, width / ratio, height / ratio);
}

export interface Lettering {
  align?: 'center' | 'right' | 'left';
  colour?: string;
  bold?: boolean;
  /** A rim of the paper's colour, for text that stands over a drawing. */
  halo?: boolean;
}

const fontOf = (bold?: boolean) => `${bold ? '600 12.5px' : '11px'} system-ui, sans-serif`;
/** No figure has room for more, and a canvas cannot be of just any width. */
const longestText = 1000;
let ruler: CanvasRenderingContext2D | undefined;

/** Ticks are measured at every step of a drag, and doing so afresh adds a twentieth to its time. */
const widths = new Map<string, number>();

export function textWidth(text: string, bold?: boolean): number {
  const key = `${fontOf(bold)} ${text}`;
  if (!widths.has(key)) {
    if (widths.size > 1000) widths.clear();
    ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    ruler.font = fontOf(bold);
    widths.set(key, ruler.measureText(text).width);
  }
  return widths.get(key) as number;
}

/** Text is stamped, since writing on a canvas that is in the document makes the browser lay out the page first. */
export function write(surface: Surface, text: string, x: number, y: number, style: Lettering = {}): void {
  const { paper, muted } = surface.palette.theme;
  const stamp = stampOf(
    surface,
    [text, style],
    () => [Math.min(textWidth(text, style.bold) + 2, longestText), 10],
    (context) => {
      context.font = fontOf(style.bold);
      context.textAlign = style.align ?? 'left';
      context.textBaseline = 'middle';
      context.strokeStyle = `${paper}b0`;
      context.lineJoin = 'round';
      context.lineWidth = 3;
      if (style.halo) context.strokeText(text, 0, 0);
      context.fillStyle = style.colour ?? muted;
      context.fillText(text, 0, 0);
    },
  );
  press(surface, stamp, x, y);
}
