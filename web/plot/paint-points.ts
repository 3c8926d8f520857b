import { markerPath } from '../canvas/markers.ts';
import { classColour } from '../canvas/palette.ts';
import { prepare, type Surface } from '../canvas/surface.ts';
import type { Placement } from './placement.ts';

export interface PointStyles {
  /** 1 for each row that is drawn hollow. */
  heldOut: Uint8Array | null;
  /** The class that the model gives each row; a row whose own differs is ringed. */
  predicted: Uint8Array | null;
  /** How much larger or smaller than usual each row is drawn. */
  sizes?: ArrayLike<number> | null;
}

/** Each look of point is drawn once and then stamped, which is many times quicker than filling a path for each. */
const stamps = new Map<string, HTMLCanvasElement>();
const ringGap = 1.75;

function stamp({ palette, ratio }: Surface, label: number, radius: number, hollow: boolean, wrong: boolean) {
  const key = [palette.scheme, ratio, label, radius, hollow, wrong].join();
  const known = stamps.get(key);
  if (known) return known;
  if (stamps.size > 400) stamps.clear();
  const canvas = document.createElement('canvas');
  const side = Math.ceil((radius * ringGap + 2) * ratio) * 2;
  const { context } = prepare(canvas, { width: side / ratio, height: side / ratio, ratio, palette });
  const shape = new Path2D(markerPath(label));
  const colour = classColour(palette, label);
  context.setTransform(radius * ratio, 0, 0, radius * ratio, side / 2, side / 2);
  context.lineJoin = 'round';
  context.lineWidth = 0.33;
  context.strokeStyle = hollow ? colour : palette.theme.paper;
  context.fillStyle = hollow ? palette.theme.paper : colour;
  context.stroke(shape);
  context.fill(shape);
  if (hollow) context.stroke(shape);
  if (wrong) {
    context.beginPath();
    context.arc(0, 0, ringGap, 0, 2 * Math.PI);
    context.strokeStyle = palette.theme.ink;
    context.lineWidth = 0.24;
    context.stroke();
  }
  stamps.set(key, canvas);
  return canvas;
}

export function paintPoints(surface: Surface, placement: Placement, { heldOut, predicted, sizes }: PointStyles): void {
  const { context, ratio } = surface;
  const radius = Math.round(placement.radius * 4) / 4;
  const looks: HTMLCanvasElement[] = [];
  context.save();
  context.resetTransform();
  for (const row of placement.rows) {
    const label = placement.data.y[row];
    const hollow = heldOut?.[row] === 1;
    const wrong = (predicted?.[row] ?? label) !== label;
    const look = 4 * label + (hollow ? 2 : 0) + (wrong ? 1 : 0);
    looks[look] ??= stamp(surface, label, radius, hollow, wrong);
    const side = looks[look].width * (sizes?.[row] ?? 1);
    const [x, y] = placement.pixelOf(row);
    context.drawImage(looks[look], Math.round(x * ratio - side / 2), Math.round(y * ratio - side / 2), side, side);
  }
  context.restore();
}
