// Changes to how a table's columns stand in `x`. They are no edits of its rows, and it stays the same data set.
import { mean, range } from 'd3-array';
import { columnsOf, featureNames, findColumn, indicatedLevels, type PlacedColumn } from '../../../wasm/terms.ts';
import type { Column } from '../../../wasm/types/problem.ts';
import type { ColumnReference } from '../../../wasm/types/settings.ts';
import { subscript } from '../../messages/subscript.ts';
import { GAP, type LeftOutColumn } from '../../table/types.ts';
import { rowIdsOf, withoutRows } from './points.ts';
import type { Data } from './scenario.ts';

/** A left-out column that could be in the model. */
export type SpareColumn = Extract<LeftOutColumn, { kind: 'number' | 'category' }>;

export const spareColumns = ({ leftOut = [] }: Data): SpareColumn[] =>
  leftOut.filter((column) => column.kind === 'number' || column.kind === 'category');

/** Each row's number, or the index of its level. NaN is a gap, as in every row that the user added. */
export function spareValues(data: Data, column: SpareColumn): Float64Array {
  const at = (id: number) =>
    column.kind === 'number' ? column.values[id] : column.codes[id] < 0 ? undefined : column.codes[id];
  return new Float64Array(rowIdsOf(data)).map((id) => at(id) ?? Number.NaN);
}

/** Reads a column from a row of `x`: its number, or the index of its level. */
export function readerOf(column: PlacedColumn): (x: ArrayLike<number>, start?: number) => number {
  const { first, width, levels, baseline = levels?.[0] } = column;
  if (!levels) return (x, start = 0) => x[start + first];
  const skipped = levels.indexOf(baseline as string);
  return (x, start = 0) => {
    for (let indicator = 0; indicator < width; indicator += 1)
      if (x[start + first + indicator] === 1) return indicator < skipped ? indicator : indicator + 1;
    return skipped;
  };
}

export function columnValues({ x, y, featureCount }: Data, column: PlacedColumn): Float64Array {
  const read = readerOf(column);
  return new Float64Array(y.length).map((_, row) => read(x, row * featureCount));
}

/** The features that stand for a column's number, or for the index of its level. */
export function encoded(column: Column, value: number): number[] {
  return column.levels ? indicatedLevels(column).map((level) => Number(level === column.levels?.[value])) : [value];
}

/** Puts a column in place of the one at `index`, or after the last. */
function withColumnAt(data: Data, index: number, column: Column, values: Float64Array): Data {
  const placed = columnsOf(data);
  const columns = placed.map(({ first, width, ...kept }): Column => kept).toSpliced(index, 1, column);
  const features = featureNames(columns);
  const [first, featureCount] = [placed[index]?.first ?? data.featureCount, features.length];
  const indicators = column.levels?.map((_, level) => encoded(column, level));
  const x = new Float64Array(values.length * featureCount);
  values.forEach((value, row) => {
    x.set(data.x.subarray(row * data.featureCount, (row + 1) * data.featureCount), row * featureCount);
    x.set(indicators?.[value] ?? [value], row * featureCount + first);
  });
  return { ...data, x, featureCount, features, columns, firstFeatures: data.firstFeatures ?? data.features };
}

/** Changes a table together with its way back from edits. A built-in one is then no longer what its name would give. */
export function withOriginal({ dataset, ...data }: Data, change: (data: Data) => Data): Data {
  const changed = change(data);
  return data.original
    ? { ...changed, original: { ...withOriginal(data.original, change), features: changed.features } }
    : changed;
}

export function withBaseline(table: Data, reference: ColumnReference, baseline: string): Data {
  return withOriginal(table, (data) => {
    const columns = columnsOf(data);
    const column = findColumn(columns, reference);
    const { name, levels } = column;
    return withColumnAt(data, columns.indexOf(column), { name, levels, baseline }, columnValues(data, column));
  });
}

const spareNamed = (data: Data, reference: string | number) =>
  spareColumns(data).find(({ name, place }) => reference === name || reference === place) as SpareColumn;

/** The rows that have no value in a left-out column, which is given by its name or by its place in the file. */
export function gapsIn(data: Data, reference: string | number): number[] {
  const values = spareValues(data, spareNamed(data, reference));
  return range(values.length).filter((row) => Number.isNaN(values[row]));
}

function withoutGaps(data: Data, gaps: number[]): Data {
  const gone = new Set(gaps);
  const test = data.test?.filter((_, row) => !gone.has(row));
  return { ...data, ...withoutRows(data, gaps), ...(test && { test }) };
}

/**
 * Brings a left-out column in, after the others. Its gaps are treated as the file's were (`origin.missing`): they are
 * filled, or their rows are left out. Tell the user which, if `gapsIn` finds any.
 */
export function withColumn(table: Data, reference: string | number): Data {
  const spare = spareNamed(table, reference);
  const name = spare.name || `x${subscript(columnsOf(table).length + 1)}`;
  const fills = table.origin?.missing === 'fill';
  const hasGaps = gapsIn(table, reference).length > 0;
  const levels = spare.kind === 'category' ? [...spare.levels, ...(fills && hasGaps ? [GAP] : [])] : undefined;
  const filling = levels ? levels.length - 1 : (mean(spareValues(table, spare)) ?? 0);
  return withOriginal(table, (whole) => {
    const gaps = fills ? [] : gapsIn(whole, reference);
    const data = gaps.length > 0 ? withoutGaps(whole, gaps) : whole;
    const values = spareValues(data, spare).map((value) => (Number.isNaN(value) ? filling : value));
    return {
      ...withColumnAt(data, columnsOf(data).length, levels ? { name, levels, baseline: levels[0] } : { name }, values),
      leftOut: data.leftOut?.filter((column) => column !== spare),
      origin: data.origin && { ...data.origin, places: [...data.origin.places, spare.place] },
    };
  });
}
