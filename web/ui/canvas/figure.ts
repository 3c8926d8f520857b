import { signal, untracked } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { Frame } from '../../state/frame.ts';
import type { Size } from '../../state/scenario/viewport.ts';
import { View } from '../controls/view.ts';
import type { Pixel } from './axes.ts';
import { prepare, type Surface } from './surface.ts';

/** An entry of a legend: a line or, given its SVG path, a marker. */
export interface Key {
  name: string;
  colour: string;
  marker?: string;
}

const waitMilliseconds = 20;

/** A view that paints a canvas of its own size, sharp at any pixel ratio. CSS gives it that size. */
export abstract class Figure extends View {
  readonly #box = signal({ width: 0, height: 0, ratio: 1 });
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => this.#measure(contentRect));
  #ratioWatch: AbortController | undefined;
  /** The frame that was painted last, until the wait for the next one runs out. */
  #frame: Frame | null | undefined = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** What the picture is called, to a screen reader and in a list of pictures to save. */
  abstract get caption(): string;

  /** What a saved picture must explain, where the page does so beside the figure. */
  get legend(): Key[] {
    return [];
  }

  protected abstract paint(surface: Surface): void;

  /** Told the logical size whenever it changes. */
  protected resized(_size: Size): void {}

  protected get canvas(): HTMLCanvasElement {
    return this.querySelector('canvas') as HTMLCanvasElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('figure');
    this.#resizes.observe(this);
    this.#watchRatio();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#ratioWatch?.abort();
  }

  protected override render(): TemplateResult {
    return html`<canvas role="img" aria-label=${this.caption}></canvas>`;
  }

  protected override updated(): void {
    const { width, ratio } = this.#box.value;
    if (width === 0 || this.#waits()) return;
    const { canvas } = this;
    this.paint(this.#surface(canvas, ratio * this.lab.magnification.value));
    // Stretched to the figure's box by even a fraction of a pixel, the whole picture would blur.
    Object.assign(canvas.style, { width: `${canvas.width / ratio}px`, height: `${canvas.height / ratio}px` });
  }

  /**
   * Painting an edit just before its frame arrives would only hold that frame up, so a figure waits a moment for it.
   * In a drag among 200 points this saves a quarter of the main thread's time.
   */
  #waits(): boolean {
    const { frame, outcome } = this.lab;
    // Unless it waits, a figure follows only what it paints.
    const [shown, coming] = untracked(() => [frame.value, outcome.stale || frame.stale] as const);
    if (coming && shown === this.#frame) {
      this.#timer ??= setTimeout(() => {
        this.#frame = undefined;
        this.requestUpdate();
      }, waitMilliseconds);
      return frame.value === shown;
    }
    this.#frame = shown;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return false;
  }

  /** The logical size of a saved picture. */
  get pictureSize(): Size {
    return this.size;
  }

  /** The same picture on opaque paper, `width` device pixels wide. */
  snapshot(width: number): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    const surface = this.#surface(canvas, width / this.pictureSize.width, this.pictureSize);
    // Painting may keep its axes for the pointer, so the figure on screen is painted again afterwards.
    this.requestUpdate();
    surface.context.fillStyle = surface.palette.theme.paper;
    surface.context.fillRect(0, 0, surface.width, surface.height + 1);
    this.paint(surface);
    return canvas;
  }

  /** Where a pointer is, in the surface's pixels, even inside a slide that its host has scaled. */
  pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const box = this.getBoundingClientRect();
    const scale = this.size.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** In logical pixels. */
  get size(): Size {
    const { width, height } = this.#box.value;
    const magnification = this.lab.magnification.value;
    return { width: width / magnification, height: height / magnification };
  }

  #surface(canvas: HTMLCanvasElement, ratio: number, size = this.size): Surface {
    return prepare(canvas, { ...size, ratio, palette: this.lab.palette.value, language: this.lab.language.value });
  }

  /** Takes as many whole device pixels as fit. */
  #measure(room: Size): void {
    const ratio = devicePixelRatio;
    const [width, height] = [room.width, room.height].map((length) => Math.floor(length * ratio + 0.01) / ratio);
    this.#box.value = { width, height, ratio };
    if (width > 0) this.resized(this.size);
  }

  /** A move to another monitor changes the ratio and no size. Observing afresh reports the size again. */
  #watchRatio(): void {
    this.#ratioWatch = new AbortController();
    const changed = () => {
      this.#resizes.unobserve(this);
      this.#resizes.observe(this);
      this.#watchRatio();
    };
    const options = { once: true, signal: this.#ratioWatch.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, options);
  }
}
