// Checks the shapes and types of what a caller passes. The values themselves are checked by the core.
import { refusal, shown } from './errors.ts';
import type { Data, Dataset } from './types/problem.ts';

/** Refuses a size past the limits, before anything is copied. */
type ShapeCheck = (rows: number, features: number) => void;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && Number.isInteger((value as ArrayLike<unknown>).length);
}

/** Anything but a number becomes NaN, which the core refuses by its place. */
const numberOrNaN = (value: unknown) => (typeof value === 'number' ? value : Number.NaN);

export function toWeights(weights: unknown, name: string): Float64Array {
  if (!isList(weights)) throw refusal('badWeights', { name });
  return weights instanceof Float64Array ? weights : Float64Array.from(weights, numberOrNaN);
}

export function isFlat(x: Data['x']): x is Float64Array {
  if (!isList(x)) throw refusal('badRows');
  return ArrayBuffer.isView(x);
}

function checkedRow(rows: readonly ArrayLike<number>[], index: number): ArrayLike<number> {
  if (!isList(rows[index])) throw refusal('notARow', { row: index + 1 });
  return rows[index];
}

export function flatten(rows: readonly ArrayLike<number>[], checkShape: ShapeCheck): Omit<Dataset, 'y'> {
  const featureCount = checkedRow(rows, 0).length;
  checkShape(rows.length, featureCount);
  const x = new Float64Array(rows.length * featureCount);
  for (let i = 0, next = 0; i < rows.length; i++) {
    const row = checkedRow(rows, i);
    if (row.length !== featureCount)
      throw refusal('raggedRow', { row: i + 1, count: row.length, expected: featureCount });
    for (let j = 0; j < featureCount; j++) x[next++] = numberOrNaN(row[j]);
  }
  return { x, featureCount };
}

function toLabels(y: ArrayLike<number>, classes: number): Uint8Array {
  if (y instanceof Uint8Array) return y;
  const labels = new Uint8Array(y.length);
  for (let i = 0; i < y.length; i++) {
    labels[i] = numberOrNaN(y[i]);
    if (labels[i] !== y[i]) throw refusal('badLabel', { row: i + 1, value: shown(y[i]), classes });
  }
  return labels;
}

/** Checks `data.test` against the number of rows. */
export function toTestRows(test: unknown, rows: number): Uint8Array {
  if (!isList(test) || test.length !== rows) throw refusal('badTestRows', { rows });
  for (let row = 0; row < rows; row++) if (test[row] !== 0 && test[row] !== 1) throw refusal('badTestRows', { rows });
  return test instanceof Uint8Array ? test : Uint8Array.from(test as ArrayLike<number>);
}

/** The rows and labels alone. */
export function toDataset(data: Data, maxClasses: number, checkShape: ShapeCheck): Dataset {
  if (!isList(data?.x) || !isList(data.y)) throw refusal('badData');
  const { x, y } = data;
  if (x.length === 0 && y.length === 0) throw refusal('noRows');
  if (!isFlat(x)) {
    if (x.length !== y.length) throw refusal('labelCount', { rows: x.length, labels: y.length });
    return { ...flatten(x, checkShape), y: toLabels(y, maxClasses) };
  }
  const featureCount = x.length / y.length;
  if (!Number.isInteger(featureCount) || x.length === 0)
    throw refusal('raggedArray', { count: x.length, labels: y.length });
  checkShape(y.length, featureCount);
  return { x, featureCount, y: toLabels(y, maxClasses) };
}
