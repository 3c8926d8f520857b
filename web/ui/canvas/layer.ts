import { equal } from '../../state/scenario/equal.ts';
import { prepare, type Surface } from './surface.ts';

const layers = new WeakMap<HTMLCanvasElement, { key: unknown[]; picture: HTMLCanvasElement }>();

/** Paints what is slow to draw from a kept picture, which is redrawn only when `inputs` change. A canvas has one. */
export function paintLayer(surface: Surface, inputs: unknown[], draw: (layer: Surface) => void): void {
  const { context, width, height, ratio, palette, language } = surface;
  const key = [...inputs, width, height, ratio, palette, language];
  const kept = layers.get(context.canvas);
  const picture = kept?.picture ?? document.createElement('canvas');
  if (!equal(kept?.key, key)) draw(prepare(picture, surface));
  layers.set(context.canvas, { key, picture });
  context.save();
  context.resetTransform();
  context.drawImage(picture, 0, 0);
  context.restore();
}
