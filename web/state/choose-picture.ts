// Which picture the plot shows of a model. docs/pictures.md describes them.
import { columnsOf } from '../../wasm/terms.ts';
import type { Slice } from '../../wasm/types/scene.ts';
import type { ColumnReference } from '../../wasm/types/settings.ts';
import type { Outcome } from './outcome.ts';
import { equal } from './scenario/equal.ts';
import type { Data, View } from './scenario/scenario.ts';
import { axesOf } from './scenario/viewport.ts';

export interface SlicePicture {
  kind: 'slice';
  axes: Slice['axes'];
  /** Whether these are the view's own axes. Only then do its bounds apply, and can points be moved. */
  own: boolean;
}

export interface ScorePicture {
  kind: 'score';
  /** With more than three classes, the one that is set against the rest. */
  focus: number | null;
}

export interface ProbabilityPicture {
  kind: 'probability';
  positive: number;
  /** Columns, by their place. Against none, the score runs across. */
  against: number | null;
  by: number | null;
}

export type Picture = SlicePicture | ScorePicture | ProbabilityPicture;

/** More curves than this cannot be told apart. */
const mostLevels = 20;
/** A boundary is traced on a grid, which cannot follow more than about eight turns of a sine. */
const widestSine = 50;

/** The features that the model's terms are made of, ascending. */
export function featuresInUse({ description }: Outcome): number[] {
  return [...new Set(description.terms.flat())].sort((a, b) => a - b);
}

const groupings = new WeakMap<Data, number[]>();

/** The columns whose levels can get a curve each: categories, and numbers that are all 0 or 1. */
export function groupingColumns(data: Data): number[] {
  const { x, y, featureCount } = data;
  const isFlag = (feature: number) => y.every((_, row) => [0, 1].includes(x[row * featureCount + feature]));
  const find = () =>
    columnsOf(data).flatMap(({ levels, first }, column) =>
      (levels ? levels.length <= mostLevels : isFlag(first)) ? column : [],
    );
  if (!groupings.has(data)) groupings.set(data, find());
  return groupings.get(data) as number[];
}

/** A view may outlive a column that it names. */
function placeOf(data: Data, reference: ColumnReference | null): number | null {
  const place = columnsOf(data).findIndex(({ name }, column) => reference === name || reference === column);
  return place < 0 ? null : place;
}

/** The axes on which a slice shows the whole model, if there are any. */
export function exactAxes(view: Pick<View, 'axes'>, outcome: Outcome): Slice['axes'] | null {
  const { factors, minima, maxima } = outcome.description;
  const own = axesOf(view, outcome.problem.data.featureCount);
  const used = featuresInUse(outcome);
  const tooFine = factors
    .flat()
    .some(({ feature, function: name }) => name === 'sin' && maxima[feature] - minima[feature] > widestSine);
  if (used.length > 2 || tooFine) return null;
  if (used.length === 1) return [used[0], null];
  return used.every((feature) => own.includes(feature)) ? own : [used[0], used[1]];
}

export function choosePicture(view: View, outcome: Outcome, chosenClass: number): Picture {
  const { data } = outcome.problem;
  const classCount = data.classes.length;
  const chosen = Math.min(chosenClass, classCount - 1);
  const own = axesOf(view, data.featureCount);
  if (view.picture === 'slice' || !outcome.run) return { kind: 'slice', axes: own, own: true };
  if (view.picture === 'probability') {
    const [against, by] = [placeOf(data, view.against), placeOf(data, view.by)];
    const divides = by !== null && by !== against && groupingColumns(data).includes(by);
    return { kind: 'probability', positive: classCount > 2 ? chosen : 1, against, by: divides ? by : null };
  }
  const axes = view.picture === 'auto' && exactAxes(view, outcome);
  if (axes) return { kind: 'slice', axes, own: equal(axes, own) };
  return { kind: 'score', focus: classCount > 3 ? chosen : null };
}

/** Whether a place on the picture stands for values that a point could be given. */
export const isOwnSlice = (picture: Picture): boolean => picture.kind === 'slice' && picture.own;
