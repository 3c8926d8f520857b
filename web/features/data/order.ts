import { computed, signal, untracked } from '@preact/signals-core';
import { rank } from 'd3-array';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { cellOf, type ShownColumn, shownColumns, titleOf, valuesOf } from './columns.ts';

/** A column by its title, or the label. */
export type SortKey = string | null;

function keysOf(lab: Lab, key: SortKey): ArrayLike<number> | undefined {
  const { data } = lab;
  if (key === null) return data.y;
  const column = shownColumns(lab).find((each) => titleOf(lab, each) === key);
  const texts = () => Array.from(data.y, (_, row) => String(cellOf(data, column as ShownColumn, row) ?? ''));
  return column && (valuesOf(data, column) ?? rank(texts(), new Intl.Collator(undefined, { numeric: true }).compare));
}

/** The order in which the Data tab lists the rows. */
export const orderOf = perData((lab) => {
  const sorting = signal<{ key: SortKey; sign: 1 | -1 } | null>(null);
  const length = computed(() => lab.data.y.length);
  // It does not follow the values, or a row would run away from the user who is typing in it.
  const rows = computed(() => {
    const [by, all] = [sorting.value, length.value];
    const keys = by && untracked(() => keysOf(lab, by.key));
    if (!by || !keys) return null;
    const isGap = (row: number) => Number(Number.isNaN(keys[row]));
    const compare = (a: number, b: number) => isGap(a) - isGap(b) || by.sign * (keys[a] - keys[b]) || a - b;
    return new Int32Array(all).map((_, row) => row).sort(compare);
  });
  return {
    rowAt: (place: number): number => rows.value?.[place] ?? place,
    placeOf: (row: number): number => rows.value?.indexOf(row) ?? row,
    signOf: (key: SortKey): number => (sorting.value?.key === key ? sorting.value.sign : 0),
    /** Ascending, then descending, then as in the file. */
    turn(key: SortKey): void {
      const sign = this.signOf(key);
      sorting.value = sign < 0 ? null : { key, sign: sign > 0 ? -1 : 1 };
    },
  };
});
