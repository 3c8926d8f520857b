import { range } from 'd3-array';
import { columnsOf, type PlacedColumn } from '../../../wasm/terms.ts';
import type { Column } from '../../../wasm/types/problem.ts';
import type { Description } from '../../../wasm/types/scene.ts';
import type { Lab } from '../../state/lab.ts';
import { columnValues, readerOf, spareValues } from '../../state/scenario/columns.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { cellAt } from '../../table/left-out.ts';
import type { Cell, LeftOutColumn } from '../../table/types.ts';
import { toDigits } from '../../ui/text/numbers.ts';
import type { Expected } from '../../ui/text/typed-number.ts';

/** A version 1 scenario has no columns, but its indicators are named "category = level". */
function columnsByName(features: readonly string[], baseline: string): Column[] {
  const columns: { name: string; levels?: string[] }[] = [];
  for (const feature of features) {
    const [, name, level] = /^(.+?) = (.+)$/.exec(feature) ?? [];
    const last = columns.at(-1);
    if (!level) columns.push({ name: feature });
    else if (last?.levels && last.name === name) last.levels.push(level);
    else columns.push({ name, levels: [baseline, level] });
  }
  return columns;
}

/** The columns that a model can use. */
export function inputsOf({ data, words }: Lab): PlacedColumn[] {
  return columnsOf({ ...data, columns: data.columns ?? columnsByName(data.features, words.data.otherLevel) });
}

export type ShownColumn = PlacedColumn | LeftOutColumn;
export const isInput = (column: ShownColumn): column is PlacedColumn => 'first' in column;

/** The inputs, and then what the file held beside them. */
export const shownColumns = (lab: Lab): ShownColumn[] => [...inputsOf(lab), ...(lab.data.leftOut ?? [])];

export const titleOf = (lab: Lab, column: ShownColumn): string =>
  column.name || lab.words.open.column({ place: isInput(column) ? column.first + 1 : column.place + 1 });

/** A row's cell: a number, a level or a text. */
export function cellOf({ x, featureCount, rowIds }: Data, column: ShownColumn, row: number): Cell | undefined {
  if (!isInput(column)) return cellAt(column, rowIds?.[row] ?? row);
  const value = readerOf(column)(x, row * featureCount);
  return column.levels?.[value] ?? value;
}

/** Each row's number or the index of its level, with NaN for a gap. Null for text, which has no order of its own. */
export function valuesOf(data: Data, column: ShownColumn): Float64Array | null {
  if (isInput(column)) return columnValues(data, column);
  return column.kind === 'number' || column.kind === 'category' ? spareValues(data, column) : null;
}

/** What the engine has found out about the rows on screen, once it has. */
export function descriptionOf(lab: Lab): Description | undefined {
  const outcome = lab.frame.value?.outcome;
  return outcome?.problem.data.features === lab.data.features ? outcome.description : undefined;
}

/** What a feature's name and values tell about a number that is typed for it. */
export function expectedOf(lab: Lab, feature: number): Expected {
  const description = lab.data.y.length > 0 ? descriptionOf(lab) : undefined;
  return {
    column: lab.data.features[feature],
    range: description && [description.minima[feature], description.maxima[feature]],
  };
}

/** Enough rows to tell counts from measurements. */
const inspectedRows = 200;

function holdsWholeNumbers({ x, y, featureCount }: Data, feature: number): boolean {
  return range(Math.min(y.length, inspectedRows)).every((row) => Number.isInteger(x[row * featureCount + feature]));
}

/** The roundest number that lies within a feature's values and, beside their spread, close to their mean. */
export function typicalValue(mean: number, [least, most]: readonly [number, number], whole: boolean): number {
  const middle = Math.max(least, Math.min(most, whole ? Math.round(mean) : mean));
  const serves = (value: number) => value >= least && value <= most && Math.abs(value - middle) <= (most - least) / 100;
  return [0, ...range(1, 17).map((digits) => toDigits(middle, digits))].find(serves) ?? middle;
}

/** A typical value for each number, and the baseline for each category. */
export function typicalCase(lab: Lab, { means, minima, maxima }: Description): number[] {
  const typical = (feature: number) =>
    Number.isFinite(means[feature] + minima[feature])
      ? typicalValue(means[feature], [minima[feature], maxima[feature]], holdsWholeNumbers(lab.data, feature))
      : 0;
  return inputsOf(lab).flatMap(({ first, width, levels }) => (levels ? Array(width).fill(0) : typical(first)));
}
