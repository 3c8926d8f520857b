import { type Signal, signal } from '@preact/signals-core';
import type { Frame } from '../../state/frame.ts';
import { perData } from '../../state/per-data.ts';
import type { Size } from '../../state/scenario/viewport.ts';
import { Axes, margins } from './axes.ts';
import { Figure } from './figure.ts';
import type { Range } from './scale.ts';
import { type Surface, write } from './surface.ts';

/** A drag narrower than this is a tap. */
const leastSelection = 8;
const narrowestWindow = 4;
const titleRoom = 26;

/** A chart along the iterations of a run. A tap moves the playhead, a drag zooms in, and a double click zooms out. */
export abstract class RunChart extends Figure {
  readonly #windowOf = perData(() => signal<[number, number] | null>(null));
  readonly #selection = signal<[number, number] | null>(null);
  #axes: Axes | undefined;
  /** Where the playhead stood before each of the last two presses. */
  #before: (number | null)[] = [];

  /** The iterations in sight; null for all of them. */
  get #window(): Signal<[number, number] | null> {
    return this.#windowOf(this.lab);
  }

  /** How many iterations there are to show. */
  protected length(frame: Frame): number {
    return frame.outcome.progress < 1
      ? frame.outcome.problem.settings.iterations
      : (frame.outcome.run?.iterations ?? 0);
  }

  protected get heading(): string {
    return this.caption;
  }

  protected abstract valueRange(frame: Frame, iterations: Range): Range;
  protected abstract paintRun(axes: Axes, frame: Frame): void;

  /** The shape of a slide, whatever room the page has left for the chart. */
  override get pictureSize(): Size {
    return { width: 560, height: 300 };
  }

  get zoomed(): boolean {
    return this.#window.value !== null;
  }

  /** Halves the window: about the playhead, or towards the start if the playhead is at the end. */
  zoomIn(): void {
    if (!this.#axes) return;
    const { min, max } = this.#axes.x.range;
    const playhead = this.lab.playback.within(max);
    const pivot = playhead > min && playhead < max ? playhead : min;
    this.#zoomTo((min + pivot) / 2, (max + pivot) / 2);
  }

  zoomOut(): void {
    this.#window.value = null;
  }

  #zoomTo(from: number, to: number): void {
    this.#window.value = [Math.floor(from), Math.max(Math.ceil(to), Math.floor(from) + narrowestWindow)];
  }

  protected override firstUpdated(): void {
    const { canvas } = this;
    const across = (event: PointerEvent) => this.#axes?.clamp(this.pixelOf(event))[0] ?? 0;
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#before = [...this.#before.slice(-1), this.lab.playback.position];
      this.#selection.value = [across(event), across(event)];
    });
    canvas.addEventListener('pointermove', (event) => {
      if (this.#selection.value) this.#selection.value = [this.#selection.value[0], across(event)];
    });
    canvas.addEventListener('pointerup', () => this.#finishSelection());
    canvas.addEventListener('pointercancel', () => {
      this.#selection.value = null;
    });
    canvas.addEventListener('dblclick', () => {
      // Its two clicks have each moved the playhead.
      this.lab.playback.place(this.#before[0]);
      this.zoomOut();
    });
  }

  #finishSelection(): void {
    const [selection, x] = [this.#selection.value, this.#axes?.x];
    this.#selection.value = null;
    if (!selection || !x) return;
    const [from, to] = selection.toSorted((a, b) => a - b);
    if (to - from >= leastSelection) this.#zoomTo(x.value(from), x.value(to));
    else if (this.lab.shows('playback')) this.lab.playback.seek(x.value(from));
  }

  protected paint(surface: Surface): void {
    const frame = this.lab.frame.value;
    if (!frame) return;
    const length = Math.max(1, this.length(frame));
    const window = this.#window.value;
    const [min, max] = window && window[0] < length ? [window[0], Math.min(window[1], length)] : [0, length];
    const iterations = { min, max, whole: true };
    const axes = new Axes(surface, iterations, this.valueRange(frame, iterations), { ...margins, top: titleRoom });
    const { ink, accent } = surface.palette.theme;
    this.#axes = axes;
    axes.drawGrid('y');
    write(surface, this.heading, axes.x.from, titleRoom / 2, { bold: true });
    if (!frame.moment) return;
    if (frame.iteration >= min && frame.iteration < max) axes.drawMark(frame.iteration, { colour: ink, opacity: 0.35 });
    this.paintRun(axes, frame);
    const selection = this.#selection.value;
    if (selection) {
      surface.context.fillStyle = `${accent}22`;
      surface.context.fillRect(selection[0], axes.y.to, selection[1] - selection[0], axes.area[3]);
    }
  }
}

/** The least and greatest of the values taken within a range of iterations. With `log`, of those above zero. */
export function extentWithin(
  at: Int32Array,
  values: ArrayLike<number>,
  { min, max }: Range,
  log = false,
): [number, number] {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let index = 0; index < at.length && at[index] <= max; index += 1) {
    const value = values[index];
    if (at[index] < min || (log && value <= 0)) continue;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return [least, most];
}
