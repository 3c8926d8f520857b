import { computed, signal } from '@preact/signals-core';
import type { PlacedColumn } from '../../../wasm/terms.ts';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { encoded, readerOf } from '../../state/scenario/columns.ts';
import { descriptionOf, inputsOf, typicalCase } from './columns.ts';

/** The case in the new-case form. It is kept by column, so that it outlasts another baseline or one more column. */
class TypedCase {
  readonly #lab: Lab;
  /** A number, the index of a level, or text that is no number, by the column's first feature. */
  readonly #entries = signal<ReadonlyMap<number, number | string>>(new Map());
  readonly #description = computed(() => descriptionOf(this.#lab));
  readonly #typical = computed(() => this.#description.value && typicalCase(this.#lab, this.#description.value));

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** What has been typed, or else a typical value. Null until the data has been described. */
  value(column: PlacedColumn): number | null {
    const [entry, typical] = [this.#entries.value.get(column.first), this.#typical.value];
    return typeof entry === 'number' ? entry : typical ? readerOf(column)(typical) : null;
  }

  unread({ first }: PlacedColumn): string | undefined {
    const entry = this.#entries.value.get(first);
    return typeof entry === 'string' ? entry : undefined;
  }

  /** Every feature of the case, if each of the fields on show has a number. */
  complete(shown: PlacedColumn[]): number[] | null {
    if (!this.#typical.value || shown.some((column) => this.unread(column) !== undefined)) return null;
    return inputsOf(this.#lab).flatMap((column) => encoded(column, this.value(column) ?? 0));
  }

  enter({ first }: PlacedColumn, entry: number | string): void {
    this.#entries.value = new Map(this.#entries.value).set(first, entry);
  }

  /** A typical case would otherwise move with the row that it adds. */
  hold(): void {
    this.#entries.value = new Map(inputsOf(this.#lab).map((column) => [column.first, this.value(column) ?? 0]));
  }
}

export const typedCaseOf = perData((lab) => new TypedCase(lab));
