import { signal } from '@preact/signals-core';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { columnsOf, descriptionOf, expectedOf, holdsWholeNumbers, typicalValue } from './columns.ts';

/** The case in the new-case form. */
class TypedCase {
  readonly #lab: Lab;
  readonly #typed = signal<{ x: number[] | null; unread: ReadonlyMap<number, string> }>({ x: null, unread: new Map() });

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** What has been typed, or else a typical case. Null until the data has been described. */
  get x(): number[] | null {
    return this.#typed.value.x ?? this.#typical();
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

  #typical(): number[] | null {
    const lab = this.#lab;
    const means = descriptionOf(lab)?.means;
    if (!means) return null;
    const typical = (feature: number) => {
      const { range } = expectedOf(lab, feature);
      return range?.every(Number.isFinite)
        ? typicalValue(means[feature], range, holdsWholeNumbers(lab.data, feature))
        : 0;
    };
    return columnsOf(lab.data).flatMap(({ features, levels }) => features.map(levels ? () => 0 : typical));
  }
}

export const typedCaseOf = perData((lab) => new TypedCase(lab));
