import type { Bounds } from '../../../wasm/types/scene.ts';
import type { ScoreView } from '../../../wasm/types/views.ts';
import type { Frame } from '../../state/frame.ts';

type Spots = Pick<ScoreView, 'across' | 'up'>;

/** A row covers two thirds of what is left of its way in this time, and all of it in six times as long. */
const lagMilliseconds = 80;
/** Moving more rows than this at every frame would cost more than it shows. */
const mostRows = 20_000;

/** Values in one range, at the same shares of the way along another. */
function rescaled(values: Float64Array, from: number, to: number, newFrom: number, newTo: number): Float64Array {
  return values.map((value) => newFrom + ((value - from) / (to - from)) * (newTo - newFrom));
}

/** Carries the rows of the score view from one step of a run to the next, so that the eye can follow each. */
export class Glide {
  #shown: Spots | undefined;
  #target: { scores: ScoreView; bounds: Bounds; features: readonly string[] } | undefined;
  #lastStep = 0;
  #arrival = 0;

  /** Where the rows stand now. */
  places({ moment }: Frame): Spots | undefined {
    return moment?.scores && this.#target?.scores === moment.scores ? this.#shown : moment?.scores;
  }

  /** Moves the rows towards a frame's places or, unless `smoothly`, all the way. Says whether they have further to go. */
  advance({ moment, slice: { bounds }, outcome }: Frame, smoothly: boolean): boolean {
    const [scores, before, now] = [moment?.scores, this.#target, performance.now()];
    const { features } = outcome.problem.data;
    this.#target = scores && { scores, bounds, features };
    if (scores && before && scores !== before.scores) {
      if (this.#shown === before.scores) this.#lastStep = now - 16;
      const sameRows = before.features === features && before.scores.across.length === scores.across.length;
      const wanted = scores.across.length <= mostRows && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.#arrival = sameRows && wanted ? now + 6 * lagMilliseconds : 0;
      this.#keepPixels(before.bounds, bounds);
    }
    const shown = this.#shown;
    if (!scores || !before || !shown || !smoothly || now >= this.#arrival) {
      [this.#shown, this.#arrival] = [scores, 0];
      return false;
    }
    const left = Math.exp((this.#lastStep - now) / lagMilliseconds);
    const towards = (axis: keyof Spots) => scores[axis].map((to, row) => to + (shown[axis][row] - to) * left);
    [this.#shown, this.#lastStep] = [{ across: towards('across'), up: towards('up') }, now];
    return true;
  }

  /** When the axes are made anew, the rows set off from where they stood on the screen. */
  #keepPixels(old: Bounds, { left, right, bottom, top }: Bounds): void {
    if (!this.#shown || this.#arrival === 0) return;
    this.#shown = {
      across: rescaled(this.#shown.across, old.left, old.right, left, right),
      up: rescaled(this.#shown.up, old.bottom, old.top, bottom, top),
    };
  }
}
