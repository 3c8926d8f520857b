import { paintLayer } from '../canvas/layer.ts';
import { prepare, type Surface } from '../canvas/surface.ts';
import { markerPath } from '../styles/markers.ts';
import { classColour } from '../styles/palette.ts';
import type { Placement } from './placement.ts';

export interface PointStyles {
  /** 1 for each row that is drawn hollow. */
  heldOut: Uint8Array | null;
  /** The class that the model gives each row; a row whose own differs is ringed. */
  predicted: Uint8Array | null;
  /** How much larger or smaller than usual each row is drawn. Rings would crowd them, and are left off. */
  sizes?: ArrayLike<number> | null;
}

type Look = 'ring' | { label: number; hollow: boolean };

const ringRadius = 1.75;
/** With more points than this, keeping them as one picture between frames is quicker than stamping them again. */
const crowd = 400;

/** Each look is drawn once and then stamped, which is many times quicker than filling a path for each point. */
const stamps = new Map<string, HTMLCanvasElement>();

function stampOf({ palette, ratio }: Surface, radius: number, look: Look): HTMLCanvasElement {
  const key = JSON.stringify([palette.scheme, ratio, radius, look]);
  const known = stamps.get(key);
  if (known) return known;
  if (stamps.size > 400) stamps.clear();
  const canvas = document.createElement('canvas');
  const side = Math.ceil((radius * ringRadius + 1.5) * ratio) * 2;
  const { context } = prepare(canvas, { width: side / ratio, height: side / ratio, ratio, palette });
  context.setTransform(radius * ratio, 0, 0, radius * ratio, side / 2, side / 2);
  if (look === 'ring') {
    context.arc(0, 0, ringRadius, 0, 2 * Math.PI);
    context.strokeStyle = palette.theme.ink;
    context.lineWidth = 0.24;
    context.stroke();
  } else {
    const shape = new Path2D(markerPath(look.label));
    const [colour, paper] = [classColour(palette, look.label), palette.theme.paper];
    context.lineJoin = 'round';
    context.lineWidth = 0.33;
    context.strokeStyle = look.hollow ? colour : paper;
    context.fillStyle = look.hollow ? paper : colour;
    context.stroke(shape);
    context.fill(shape);
    if (look.hollow) context.stroke(shape);
  }
  stamps.set(key, canvas);
  return canvas;
}

export function paintPoints(surface: Surface, placement: Placement, { heldOut, predicted, sizes }: PointStyles): void {
  const { context, ratio } = surface;
  const { rows, data } = placement;
  // A stamp shrinks cleanly, but blurs when it is stretched.
  const enlarged = sizes ? 3 : 1;
  const radius = (enlarged * Math.round(placement.radius * 4)) / 4;

  // Stamps land on whole device pixels, so they stay sharp.
  const press = (onto: CanvasRenderingContext2D, stamp: HTMLCanvasElement, row: number) => {
    const side = (stamp.width * (sizes?.[row] ?? 1)) / enlarged;
    const [x, y] = placement.pixelOf(row);
    onto.drawImage(stamp, Math.round(x * ratio - side / 2), Math.round(y * ratio - side / 2), side, side);
  };
  const pressAll = (onto: CanvasRenderingContext2D) => {
    const looks: HTMLCanvasElement[] = [];
    onto.resetTransform();
    onto.imageSmoothingQuality = sizes ? 'medium' : 'low';
    for (const row of rows) {
      const [label, hollow] = [data.y[row], heldOut?.[row] ?? 0];
      looks[2 * label + hollow] ??= stampOf(surface, radius, { label, hollow: hollow === 1 });
      press(onto, looks[2 * label + hollow], row);
    }
  };

  context.save();
  context.resetTransform();
  if (rows.length > crowd) paintLayer(surface, [placement, heldOut, sizes], (layer) => pressAll(layer.context));
  else pressAll(context);
  const ring = stampOf(surface, radius, 'ring');
  for (const row of sizes ? [] : rows) if ((predicted?.[row] ?? data.y[row]) !== data.y[row]) press(context, ring, row);
  context.restore();
}
