import { signal } from '@preact/signals-core';
import { whenReserved } from '../../state/scenario/spare.ts';
import type { Pixel } from '../../ui/canvas/axes.ts';
import type { Editor } from './editor.ts';

/** A press that moves fewer pixels than this is a tap. */
const slop = { mouse: 4, touch: 9 };
const reach = { mouse: 9, touch: 18 };
const sprayGap = 14;

interface Press {
  kind: keyof typeof slop;
  start: Pixel;
  /** The point that was pressed, and how far its centre is from the pointer. */
  grip: { row: number; offset: Pixel } | null;
  moved: boolean;
  lastSpray: Pixel | null;
  /** Of the steps that wait to edit a large table, only this one is taken. */
  latest?: Pixel;
}

const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Mouse, pen and touch on the plot. The wheel and a swipe belong to the host page until the user is at work here. */
export class PlotPointer {
  /** Where the mouse is, for the brush's outline and the cursor's shape. */
  readonly hover = signal<Pixel | null>(null);
  readonly #editor: Editor;
  readonly #pixelOf: (event: MouseEvent) => Pixel;
  readonly #pointers = new Map<number, Pixel>();
  #press: Press | null = null;

  constructor(canvas: HTMLCanvasElement, editor: Editor, pixelOf: (event: MouseEvent) => Pixel) {
    this.#editor = editor;
    this.#pixelOf = pixelOf;
    const focused = () => canvas.matches(':focus');
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#down(event);
    });
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => {
      if (this.#pointers.has(event.pointerId)) canvas.focus({ preventScroll: true });
      this.#up(event);
    });
    canvas.addEventListener('pointercancel', (event) => this.#forget(event));
    canvas.addEventListener('pointerleave', () => {
      this.hover.value = null;
    });
    const holdsTouch = ({ targetTouches }: TouchEvent) =>
      targetTouches.length > 1 || editor.tool !== 'point' || (focused() && editor.editable && this.#press?.grip);
    canvas.addEventListener('touchstart', (event) => holdsTouch(event) && event.cancelable && event.preventDefault(), {
      passive: false,
    });
    canvas.addEventListener('wheel', (event) => (focused() || event.ctrlKey) && this.#wheel(event), { passive: false });
  }

  /** The point that a press here would take hold of. */
  rowAt(pixel: Pixel, kind: Press['kind'] = 'mouse'): number | null {
    return this.#editor.placement?.nearest(pixel, reach[kind]) ?? null;
  }

  #down(event: PointerEvent): void {
    const start = this.#pixelOf(event);
    const { placement, tool } = this.#editor;
    this.#pointers.set(event.pointerId, start);
    this.#press = null;
    if (this.#pointers.size > 1 || !placement?.axes.contains(start)) return;
    const kind = event.pointerType === 'touch' ? 'touch' : 'mouse';
    const row = tool === 'point' ? this.rowAt(start, kind) : null;
    const centre = row === null ? start : placement.pixelOf(row);
    const grip = row === null ? null : { row, offset: [centre[0] - start[0], centre[1] - start[1]] as Pixel };
    this.#press = { kind, start, grip, moved: false, lastSpray: null };
    // A first finger may yet be half of a pinch, so it paints only once it moves or lifts.
    if (kind === 'mouse') this.#paint(this.#press, start);
  }

  #move(event: PointerEvent): void {
    const pixel = this.#pixelOf(event);
    const before = this.#pointers.get(event.pointerId);
    if (event.pointerType !== 'touch') this.hover.value = pixel;
    if (!before) return;
    const press = this.#press;
    if (press && !press.moved && apart(pixel, press.start) < slop[press.kind]) return;
    this.#pointers.set(event.pointerId, pixel);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.#pinch(before, pixel, other);
    else if (press) this.#drag(press, before, pixel);
  }

  #drag(press: Press, before: Pixel, pixel: Pixel): void {
    const editor = this.#editor;
    const first = !press.moved;
    press.moved = true;
    // The browser is about to take a finger's upward or downward swipe for scrolling.
    if (first && press.kind === 'touch' && editor.tool === 'point') return;
    const { grip } = press;
    if (editor.tool === 'point' && !(grip && editor.editable)) {
      editor.pan(pixel[0] - before[0], pixel[1] - before[1]);
      return;
    }
    press.latest = pixel;
    void whenReserved(() => {
      if (press.latest !== pixel) return;
      if (grip) editor.move(grip.row, [pixel[0] + grip.offset[0], pixel[1] + grip.offset[1]]);
      else this.#paint(press, pixel);
    });
  }

  #paint(press: Press, pixel: Pixel): void {
    const editor = this.#editor;
    if (editor.tool === 'erase') editor.erase(pixel);
    if (editor.tool === 'brush' && (!press.lastSpray || apart(pixel, press.lastSpray) >= sprayGap)) {
      press.lastSpray = pixel;
      void editor.spray(pixel);
    }
  }

  #pinch(before: Pixel, after: Pixel, other: Pixel): void {
    this.#editor.zoom(Math.max(1, apart(before, other)) / Math.max(1, apart(after, other)), other);
    this.#editor.pan((after[0] - before[0]) / 2, (after[1] - before[1]) / 2);
  }

  #up(event: PointerEvent): void {
    const editor = this.#editor;
    const press = this.#press;
    this.#forget(event);
    if (!press || press.moved) return;
    if (editor.tool !== 'point') this.#paint(press, press.start);
    else if (press.grip) editor.select(press.grip.row);
    else {
      editor.select(null);
      editor.add(press.start);
    }
  }

  #forget({ pointerId }: PointerEvent): void {
    this.#pointers.delete(pointerId);
    this.#press = null;
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const notch = Math.max(-60, Math.min(60, event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20)));
    this.#editor.zoom(Math.exp(notch * (event.ctrlKey ? 0.008 : 0.003)), this.#pixelOf(event));
  }
}
