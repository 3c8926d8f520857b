// A sheet and a plan into the numbers that the engine takes.

import { weightCount } from '../../wasm/types/limits.ts';
import { firstFew } from '../messages/list.ts';
import { subscript } from '../messages/subscript.ts';
import { makeClasses } from './classes.ts';
import { EMPTY } from './column.ts';
import { isUsable, type Levels, levelsOf } from './levels.ts';
import { limits } from './limits.ts';
import type { Plan } from './plan.ts';
import { LISTED, type Remark, refuse, Tally } from './remarks.ts';
import type { Sheet, SheetColumn } from './sheet.ts';
import type { Table } from './types.ts';

/** Marks the rows that have a value in every used column. */
function completeRows(used: SheetColumn[], rowNumbers: Int32Array, notes: Remark[]): Uint8Array {
  const keep = new Uint8Array(rowNumbers.length).fill(1);
  for (const column of used) {
    const [missing, stray] = [new Tally(), new Tally()];
    let value = '';
    for (let row = 0; row < keep.length; row++) {
      if (isUsable(column, row)) continue;
      keep[row] = 0;
      const isEmpty = column.cells.kinds[row] === EMPTY;
      (isEmpty ? missing : stray).add(rowNumbers[row]);
      if (!isEmpty) value ||= column.cells.text(row);
    }
    if (missing.count > 0) notes.push({ code: 'missing', params: { column: column.title, ...missing.params } });
    if (stray.count > 0) notes.push({ code: 'stray', params: { column: column.title, value, ...stray.params } });
  }
  return keep;
}

function noteSpellings(column: SheetColumn, { levels }: Levels, notes: Remark[]): void {
  for (const { name, variants } of levels.filter((level) => level.variants.length > 0)) {
    notes.push({ code: 'merged', params: { column: column.title, name, variants: firstFew(variants, LISTED) } });
  }
}

/** A number column is one feature. A category is an indicator for each level but the first. */
function encode(
  column: SheetColumn,
  name: string,
  isCategory: boolean,
  keep: Uint8Array,
  rowNumbers: Int32Array,
  notes: Remark[],
) {
  const { title, distinct, cells } = column;
  if (!isCategory) {
    if (distinct === 1) notes.push({ code: 'constant', params: { column: title } });
    return { names: [name], values: cells.values };
  }
  if (distinct > limits.weights) refuse('tooManyLevels', { column: title, limit: limits.weights });
  const found = levelsOf(column, false, keep);
  noteSpellings(column, found, notes);
  const [baseline, ...others] = found.levels;
  if (others.length === 0) notes.push({ code: 'constant', params: { column: title } });
  else notes.push({ code: 'category', params: { column: title, count: others.length, baseline: baseline.name } });
  for (const { name: value, count, first } of found.levels) {
    // Among common values, a lone one is more likely a slip than a category.
    if (count === 1 && found.levels.length <= 5 && keep.length >= 30)
      notes.push({ code: 'rare', params: { column: title, value, row: rowNumbers[first] } });
  }
  return { names: others.map((level) => `${name} = ${level.name}`), levelAt: found.levelAt };
}

export function buildTable(sheet: Sheet, plan: Plan, positive: string | number | undefined): Table {
  const { columns, rowNumbers } = sheet;
  const notes = [...sheet.notes, ...plan.notes];
  if (plan.label === undefined) refuse('noLabel', { limit: limits.classes });
  const label = columns[plan.label];
  if (label.distinct > limits.classes) refuse('tooManyClasses', { column: label.title, limit: limits.classes });

  const counts = plan.frequency === undefined ? undefined : columns[plan.frequency];
  const used = [label, ...plan.features.map((j) => columns[j]), ...(counts ? [counts] : [])];
  const keep = completeRows(used, rowNumbers, notes);
  const copiesOf = (row: number) => keep[row] && (counts ? counts.cells.values[row] : 1);
  let rows = 0;
  for (let row = 0; row < keep.length; row++) {
    if (copiesOf(row) === 0) keep[row] = 0;
    rows += copiesOf(row);
  }
  if (rows > limits.rows) refuse('tooManyRows', { limit: limits.rows });
  if (counts) notes.push({ code: 'frequency', params: { column: counts.title, count: rows } });
  if (rows === 0) refuse('noCompleteRows', { column: used.reduce((a, b) => (b.filled < a.filled ? b : a)).title });

  const found = levelsOf(label, true, keep);
  const { levels, levelAt: labelAt } = found;
  if (levels.length < 2) refuse('oneClass', { column: label.title, value: levels[0].name });
  noteSpellings(label, found, notes);
  for (const { name, first } of levels.filter(({ count, first }) => count === 1 && copiesOf(first) === 1)) {
    notes.push({ code: 'loneClass', params: { value: name, row: rowNumbers[first] } });
  }
  const { classes, classOf } = makeClasses(levels, label.numeric, positive, notes);

  const encoded = plan.features.map((j, k) => {
    const name = columns[j].name || `x${subscript(k + 1)}`;
    return encode(columns[j], name, plan.categorical.includes(j), keep, rowNumbers, notes);
  });
  const features = encoded.flatMap(({ names }) => names);
  const width = features.length;
  if (width === 0) refuse('noFeatures', {});
  const weights = weightCount(width + 1, classes.length);
  if (weights > limits.weights) refuse('tooManyWeights', { count: weights, limit: limits.weights });
  if (rows * (width + 1) > limits.cells) refuse('tooManyCells', { limit: limits.cells });

  const [x, y] = [new Float64Array(rows * width), new Uint8Array(rows)];
  for (let row = 0, kept = 0, at = 0; row < keep.length; row++) {
    for (let copies = copiesOf(row); copies > 0; copies--) {
      y[kept++] = classOf[labelAt(row)];
      for (const { names, values, levelAt } of encoded) {
        if (values) x[at] = values[row];
        else if (levelAt(row) > 0) x[at + levelAt(row) - 1] = 1;
        at += names.length;
      }
    }
  }
  return { x, y, features, classes, notes };
}
