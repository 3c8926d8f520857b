import type { Bounds } from '../../../wasm/types/scene.ts';
import { isOwnSlice } from '../../state/choose-picture.ts';
import type { Lab } from '../../state/lab.ts';
import { addPoints, movePoint, pointAt, relabelPoint, removePoints } from '../../state/scenario/points.ts';
import { centreOf, isDrawable, scaled, shifted } from '../../state/scenario/viewport.ts';
import type { Pixel } from '../../ui/canvas/axes.ts';
import { describePoint } from '../../ui/text/describe.ts';
import { className } from '../../ui/text/names.ts';
import type { Placement } from './placement.ts';

export const brushRadius = 30;
export const eraserRadius = 16;
const pointsPerSpray = 3;

/** What can be done on the plot, whether by pointer or by key. */
export class Editor {
  readonly lab: Lab;
  readonly #placement: () => Placement | null;

  constructor(lab: Lab, placement: () => Placement | null) {
    this.lab = lab;
    this.#placement = placement;
  }

  /** Null until the present data has been drawn. */
  get placement(): Placement | null {
    const placement = this.#placement();
    return placement?.data.features === this.lab.data.features ? placement : null;
  }

  get editable(): boolean {
    return this.lab.mayEditPoints;
  }

  /** Whether points can be moved and added, which takes a picture whose places are their values. */
  get drawable(): boolean {
    const picture = this.lab.frame.value?.picture;
    return this.editable && picture !== undefined && isOwnSlice(picture);
  }

  /** The tool in hand. With the points locked there is only looking. */
  get tool(): Lab['tool']['value'] {
    return this.drawable ? this.lab.tool.value : 'point';
  }

  select(row: number | null): void {
    this.lab.selected = row;
    if (row !== null) this.lab.announcement.value = describePoint(this.lab, row);
  }

  chooseClass(label: number): void {
    this.lab.chosenClass = label;
    this.lab.announcement.value = className(this.lab.data, label);
  }

  add(pixel: Pixel): void {
    const { lab, placement } = this;
    if (!placement || !this.drawable) return;
    lab.changePoints(addPoints(lab.data, [{ x: placement.featuresAt(pixel), y: lab.chosenClass }]));
    lab.announcement.value = lab.words.plot.added({ point: describePoint(lab, lab.data.y.length - 1) });
  }

  move(row: number, pixel: Pixel, group = `move ${row}`): void {
    const { lab, placement } = this;
    if (!placement || !this.drawable || row >= lab.data.y.length) return;
    const to = placement.featuresAt(placement.axes.clamp(pixel), pointAt(lab.data, row).x);
    lab.changePoints(movePoint(lab.data, row, to), group);
  }

  relabel(row: number, label: number): void {
    const { lab } = this;
    if (!this.editable || lab.data.y[row] === label) return;
    lab.changePoints(relabelPoint(lab.data, row, label));
    this.select(row);
  }

  remove(rows: number[], group?: string): void {
    const { lab } = this;
    if (!this.editable || rows.length === 0) return;
    lab.changePoints(removePoints(lab.data, rows), group);
    lab.announcement.value = lab.words.plot.removed({ count: rows.length });
  }

  /** Erases all along the way, since a quick stroke reports few of its places. */
  erase(from: Pixel, to = from): void {
    this.remove(this.placement?.within(from, to, eraserRadius) ?? [], 'erase');
  }

  async spray([x, y]: Pixel, signal?: AbortSignal): Promise<void> {
    const { lab } = this;
    const wanted = { seed: Math.round(performance.now() * 10) % 2 ** 31, count: pointsPerSpray };
    const offsets = await lab.client
      .request('spray', wanted, { priority: 'frame', signal })
      .catch((error) => lab.report(error));
    const { placement } = this;
    if (!offsets || !placement || !this.drawable || signal?.aborted) return;
    const pixels = Array.from(
      { length: pointsPerSpray },
      (_, index): Pixel => [x + offsets[2 * index] * brushRadius, y + offsets[2 * index + 1] * brushRadius],
    ).filter((pixel) => placement.axes.contains(pixel));
    const points = pixels.map((pixel) => ({ x: placement.featuresAt(pixel), y: lab.chosenClass }));
    if (points.length > 0) lab.changePoints(addPoints(lab.data, points), 'spray');
  }

  /** Moves the picture by so many pixels. */
  pan(dx: number, dy: number): void {
    this.#reframe((bounds, { axes: { x, y } }) => shifted(bounds, x.value(0) - x.value(dx), y.value(0) - y.value(dy)));
  }

  /** A factor above 1 shows more. */
  zoom(factor: number, about?: Pixel): void {
    this.#reframe((bounds, { axes: { x, y } }) =>
      scaled(bounds, about ? [x.value(about[0]), y.value(about[1])] : centreOf(bounds), factor),
    );
  }

  fit(): void {
    this.lab.viewport.show(null);
  }

  #reframe(change: (bounds: Bounds, placement: Placement) => Bounds): void {
    const [before, placement] = [this.lab.viewport.bounds.value, this.placement];
    const bounds = before && placement && change(before, placement);
    if (bounds && isDrawable(bounds)) this.lab.viewport.show(bounds);
  }
}
