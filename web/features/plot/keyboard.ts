import { signal } from '@preact/signals-core';
import type { Pixel } from '../../ui/canvas/axes.ts';
import { arrowKeys } from '../../ui/canvas/axes.ts';
import { describePlace, describeSpot } from '../../ui/text/describe.ts';
import type { Editor } from './editor.ts';
import type { Placement } from './placement.ts';

const stride = { short: 10, long: 50 };
export const zoomStep = 1.4;

/** The plot by keyboard: the arrows move a cursor, or the selected point. */
export class PlotKeyboard {
  /** Null until a key brings the focus here or moves it, and again once a pointer takes over. */
  readonly cursor = signal<Pixel | null>(null);
  readonly #editor: Editor;

  constructor(canvas: HTMLCanvasElement, editor: Editor) {
    this.#editor = editor;
    const hide = () => {
      this.cursor.value = null;
    };
    for (const type of ['pointerdown', 'pointerup', 'click', 'blur']) canvas.addEventListener(type, hide);
    canvas.addEventListener('focus', () => {
      if (editor.placement && canvas.matches(':focus-visible')) this.cursor.value = this.#place(editor.placement);
    });
    canvas.addEventListener('keydown', (event) => {
      const { placement } = editor;
      const plain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (!placement || !plain || !this.#press(event, placement)) return;
      event.preventDefault();
      if (event.key in arrowKeys) this.cursor.value = this.#place(placement);
    });
  }

  /** Where the cursor is, or would first appear. */
  #place({ axes }: Placement): Pixel {
    const [left, top, width, height] = axes.area;
    return this.cursor.value ?? [left + width / 2, top + height / 2];
  }

  /** Says whether the key meant anything. */
  #press({ key, shiftKey }: KeyboardEvent, placement: Placement): boolean {
    const editor = this.#editor;
    const { lab } = editor;
    const { selected } = lab;
    const at = this.#place(placement);
    const letter = key.toLowerCase();

    const arrow = arrowKeys[key];
    if (arrow) this.#nudge(placement, at, arrow, shiftKey ? stride.long : stride.short);
    else if (key === 'Enter' || key === ' ') this.#use(placement, at);
    else if (letter === 'n' || letter === 'p') this.#browse(placement, letter === 'n');
    else if (key === '+' || key === '=') editor.zoom(1 / zoomStep);
    else if (key === '-') editor.zoom(zoomStep);
    else if (letter === 'f') editor.fit();
    else if (/^\d$/.test(key) && Number(key) < lab.data.classes.length) {
      if (selected === null) editor.chooseClass(Number(key));
      else editor.relabel(selected, Number(key));
    } else if (selected !== null && (key === 'Escape' || key === 'Delete' || key === 'Backspace')) {
      if (placement.hasRows) this.cursor.value = placement.axes.clamp(placement.pixelOf(selected));
      if (key === 'Escape') editor.select(null);
      else editor.remove([selected]);
    } else return false;
    return true;
  }

  #nudge(placement: Placement, cursor: Pixel, [dx, dy]: Pixel, length: number): void {
    const editor = this.#editor;
    const { lab } = editor;
    const row = editor.drawable ? lab.selected : null;
    const from = row === null ? cursor : placement.pixelOf(row);
    const to: Pixel = [from[0] + dx * length, from[1] + dy * length];
    if (!placement.axes.contains(to)) editor.pan(-dx * length, -dy * length);
    else if (row !== null) {
      editor.move(row, to);
      editor.select(row);
    } else {
      this.cursor.value = to;
      const [frame, values] = [lab.frame.value, placement.featuresAt(to)];
      lab.announcement.value =
        frame && frame.picture.kind !== 'slice'
          ? describeSpot(lab, frame, [...values])
          : describePlace(lab.data, values, placement.slice.axes);
    }
  }

  #use(placement: Placement, at: Pixel): void {
    const editor = this.#editor;
    const row = placement.nearest(at, stride.short / 2);
    this.cursor.value = at;
    if (editor.tool === 'erase') editor.erase(at);
    else if (editor.tool === 'brush') void editor.spray(at);
    else if (editor.lab.selected !== null) editor.select(null);
    else if (row !== null) editor.select(row);
    else editor.add(at);
  }

  #browse({ rows }: Placement, onward: boolean): void {
    const { selected } = this.#editor.lab;
    const next = onward
      ? (rows.find((row) => row > (selected ?? -1)) ?? rows[0])
      : (rows.findLast((row) => row < (selected ?? 0)) ?? rows.at(-1));
    this.#editor.select(next ?? null);
  }
}
