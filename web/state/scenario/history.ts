import { signal } from '@preact/signals-core';
import type { Scenario } from './scenario.ts';

const maxSteps = 500;
/** Steps share their data, but each edit of a large table is a new one. */
const maxBytes = 256e6;

/** The newest steps that fit the limits, and always the last. */
function trimmed(steps: Scenario[]): Scenario[] {
  const seen = new Set<Float64Array>();
  let bytes = 0;
  const tooOld = steps.findLastIndex(({ data: { x } }, index) => {
    if (!seen.has(x)) bytes += x.buffer.byteLength;
    seen.add(x);
    return index < steps.length - 1 && (bytes > maxBytes || steps.length - index > maxSteps);
  });
  return steps.slice(tooOld + 1);
}

export interface Steps {
  past: Scenario[];
  present: Scenario;
  future: Scenario[];
}

/** The scenario, with undo and redo. */
export class History {
  readonly #state;
  #group: string | undefined;
  #beforeGroup: (() => void) | undefined;

  constructor(present: Scenario) {
    this.#state = signal<Steps>({ past: [], present, future: [] });
  }

  get steps(): Steps {
    return this.#state.value;
  }

  get present(): Scenario {
    return this.#state.value.present;
  }

  get previous(): Scenario | undefined {
    return this.#state.value.past.at(-1);
  }

  get next(): Scenario | undefined {
    return this.#state.value.future[0];
  }

  /** Changes in a row that name the same group are one step, until `seal`. */
  push(next: Scenario, group?: string): void {
    const { past, present } = this.#state.peek();
    const merges = group !== undefined && group === this.#group;
    if (!merges) this.#beforeGroup = this.checkpoint();
    this.#group = group;
    this.#state.value = { past: merges ? past : trimmed([...past, present]), present: next, future: [] };
  }

  /** Takes back the changes of a group that is still open, as if they had never been made. */
  cancel(group: string): void {
    if (group === this.#group) this.#beforeGroup?.();
  }

  seal(): void {
    this.#group = undefined;
  }

  /** A change that is no step of its own, such as a zoom. */
  amend(present: Scenario): void {
    this.#state.value = { ...this.#state.peek(), present };
  }

  /** Goes back to `good` and forgets the steps since, which the engine refused. */
  retract(good: Scenario): void {
    const { past, future } = this.#state.peek();
    const step = past.findLastIndex(({ data, settings }) => data === good.data && settings === good.settings);
    this.seal();
    this.#state.value = { past: step < 0 ? past : past.slice(0, step), present: good, future };
  }

  /** Starts afresh, with nothing to undo. */
  reset(present: Scenario): void {
    this.restore({ past: [], present, future: [] });
  }

  restore(steps: Steps): void {
    this.seal();
    this.#state.value = steps;
  }

  /** Gives a function that brings back the present, with all its steps. */
  checkpoint(): () => void {
    const steps = this.#state.peek();
    return () => this.restore(steps);
  }

  undo(): void {
    const { past, present, future } = this.#state.peek();
    const previous = past.at(-1);
    this.seal();
    if (previous) this.#state.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.#state.peek();
    const [next, ...rest] = future;
    this.seal();
    if (next) this.#state.value = { past: [...past, present], present: next, future: rest };
  }
}
