import { classColour } from '../../state/palette.ts';
import { paintLayer } from '../../ui/canvas/layer.ts';
import { press, type Surface, stampOf } from '../../ui/canvas/surface.ts';
import { markerPath } from '../../ui/styles/markers.ts';
import { paintPiles } from './paint-piles.ts';
import type { Placement } from './placement.ts';

export interface PointStyles {
  /** 1 for each row that is drawn hollow. */
  heldOut: Uint8Array | null;
  /** The class that the model gives each row; a row whose own differs is ringed. */
  predicted: Uint8Array | null;
  /** How much larger or smaller than usual each row is drawn. Rings would crowd them, and are left off. */
  sizes?: ((row: number) => number) | null;
}

type Look = 'ring' | { label: number; hollow: boolean };

const ringRadius = 1.75;
/** More points than this are kept as one picture between frames. With 3,000, play then paints in under half the time. */
const crowd = 400;

/** Stamping a marker is many times quicker than filling its path. */
function markerOf(surface: Surface, radius: number, look: Look): HTMLCanvasElement {
  const { palette } = surface;
  const reach = radius * ringRadius + 1.5;
  return stampOf(
    surface,
    [radius, look],
    () => [reach, reach],
    (context) => {
      context.scale(radius, radius);
      if (look === 'ring') {
        context.arc(0, 0, ringRadius, 0, 2 * Math.PI);
        context.strokeStyle = palette.theme.ink;
        context.lineWidth = 0.24;
        context.stroke();
        return;
      }
      const shape = new Path2D(markerPath(look.label));
      const [colour, paper] = [classColour(palette, look.label), palette.theme.paper];
      context.lineJoin = 'round';
      context.lineWidth = 0.33;
      context.strokeStyle = look.hollow ? colour : paper;
      context.fillStyle = look.hollow ? paper : colour;
      context.stroke(shape);
      context.fill(shape);
      if (look.hollow) context.stroke(shape);
    },
  );
}

export function paintPoints(surface: Surface, placement: Placement, { heldOut, predicted, sizes }: PointStyles): void {
  const { data } = placement;
  // Each row has a pull of its own.
  const rows = sizes ? placement.rows : placement.lone;
  if (!sizes) paintPiles(surface, placement, heldOut, predicted);
  // A stamp shrinks cleanly, but blurs when it is stretched.
  const enlarged = sizes ? 3 : 1;
  const radius = (enlarged * Math.round(placement.radius * 4)) / 4;

  const pressAll = (onto: Surface) => {
    const looks: HTMLCanvasElement[] = [];
    onto.context.imageSmoothingQuality = sizes ? 'medium' : 'low';
    for (const row of rows) {
      const [label, hollow] = [data.y[row], heldOut?.[row] ?? 0];
      looks[2 * label + hollow] ??= markerOf(surface, radius, { label, hollow: hollow === 1 });
      press(onto, looks[2 * label + hollow], ...placement.pixelOf(row), (sizes?.(row) ?? 1) / enlarged);
    }
  };

  if (rows.length > crowd) paintLayer(surface, [placement, heldOut, sizes], pressAll);
  else pressAll(surface);
  const ring = markerOf(surface, radius, 'ring');
  for (const row of sizes ? [] : rows) {
    if ((predicted?.[row] ?? data.y[row]) !== data.y[row]) press(surface, ring, ...placement.pixelOf(row));
  }
}
