import { batch, signal } from '@preact/signals-core';

const playMilliseconds = 6000;
/** Play speeds up exponentially after about this many steps, since nearly everything happens early. */
const slowSteps = 4;

/** The playhead, which moves along a run that is already computed. */
export class Playback {
  /** Null is the end, however long the run. */
  readonly #playhead = signal<number | null>(null);
  readonly #playing = signal(false);
  readonly #length: () => number;
  #opening = false;
  #request = 0;

  constructor(length: () => number) {
    this.#length = length;
  }

  get playing(): boolean {
    return this.#playing.value;
  }

  get atEnd(): boolean {
    return this.#playhead.value === null;
  }

  /** Null is the end. The opening counts as over, since it is on its way there. */
  get position(): number | null {
    const playhead = this.#playhead.value;
    return this.#opening ? null : playhead;
  }

  /** Unlike `seek`, this needs no run yet. */
  place(position: number | null): void {
    batch(() => {
      this.pause();
      this.#playhead.value = position;
    });
  }

  /** Where the playhead stands in a run of this many steps. */
  within(length: number): number {
    return Math.min(this.#playhead.value ?? length, length);
  }

  seek(iteration: number): void {
    this.place(iteration >= this.#length() ? null : Math.max(0, Math.round(iteration)));
  }

  /** Goes to the start, and stays there even if the run has no steps yet. */
  rewind(): void {
    this.place(0);
  }

  toEnd(): void {
    this.seek(Number.POSITIVE_INFINITY);
  }

  step(by: number): void {
    this.seek(this.within(this.#length()) + by);
  }

  pause(): void {
    cancelAnimationFrame(this.#request);
    this.#opening = false;
    this.#playing.value = false;
  }

  play(): void {
    this.pause();
    const growth = () => Math.log1p(this.#length() / slowSteps);
    let reached = this.within(this.#length()) < this.#length() ? this.within(this.#length()) : 0;
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not find the run over when it is shown.
      const elapsed = Math.min(now - then, 250);
      then = now;
      reached = (reached + slowSteps) * Math.exp((growth() * elapsed) / playMilliseconds) - slowSteps;
      if (reached >= this.#length()) return this.toEnd();
      this.#playhead.value = Math.floor(reached);
      this.#request = requestAnimationFrame(tick);
    };
    this.#playing.value = true;
    tick();
  }

  /** Readies the run that plays by itself. It waits at the first step, where there is already a boundary. */
  cueOpening(): void {
    this.#playhead.value = 1;
    this.#opening = true;
  }

  /** Plays the opening, if it is cued. */
  startOpening(): void {
    if (!this.#opening || this.#playing.peek()) return;
    if (this.#length() <= 1) {
      this.endOpening();
      return;
    }
    this.play();
    this.#opening = true;
  }

  endOpening(): void {
    if (this.#opening) this.toEnd();
  }

  /** Out of sight nothing moves. An opening that has not begun stays cued. */
  rest(): void {
    if (!this.#playing.peek()) return;
    this.endOpening();
    this.pause();
  }
}
