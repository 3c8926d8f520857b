import { computed, signal } from '@preact/signals-core';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { descriptionOf, typicalCase } from './columns.ts';

/** The case in the new-case form. */
class TypedCase {
  readonly #lab: Lab;
  readonly #typed = signal<{ x: number[] | null; unread: ReadonlyMap<number, string> }>({ x: null, unread: new Map() });
  readonly #description = computed(() => descriptionOf(this.#lab));
  readonly #typical = computed(() => this.#description.value && typicalCase(this.#lab.data, this.#description.value));

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** What has been typed, or else a typical case. Null until the data has been described. */
  get x(): number[] | null {
    return this.#typed.value.x ?? this.#typical.value ?? null;
  }

  /** By feature, the text that is no number. While there is any, there is no case. */
  get unread(): ReadonlyMap<number, string> {
    return this.#typed.value.unread;
  }

  /** The case, if every field has a number. */
  get complete(): number[] | null {
    return this.unread.size === 0 ? this.x : null;
  }

  set(features: number[], values: number[]): void {
    this.#typed.value = {
      x: this.x?.map((value, feature) => values[features.indexOf(feature)] ?? value) ?? null,
      unread: new Map([...this.unread].filter(([feature]) => !features.includes(feature))),
    };
  }

  keep(feature: number, text: string): void {
    this.#typed.value = { x: this.x, unread: new Map(this.unread).set(feature, text) };
  }
}

export const typedCaseOf = perData((lab) => new TypedCase(lab));
