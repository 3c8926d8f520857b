import { range } from 'd3-array';
import type { Description } from '../../../wasm/types/scene.ts';
import type { Lab } from '../../state/lab.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { toDigits } from '../../ui/text/numbers.ts';
import type { Expected } from '../../ui/text/typed-number.ts';

/** A column of the file: one feature, or the indicators "name = level" of a category. */
export interface Column {
  name: string;
  features: number[];
  levels?: string[];
}

export function columnsOf({ features }: Data): Column[] {
  const columns: Column[] = [];
  features.forEach((feature, index) => {
    const [, name, level] = /^(.+?) = (.+)$/.exec(feature) ?? [];
    const last = columns.at(-1);
    if (!level) columns.push({ name: feature, features: [index] });
    else if (last?.levels && last.name === name) {
      last.features.push(index);
      last.levels.push(level);
    } else columns.push({ name, features: [index], levels: [level] });
  });
  return columns;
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
export function typicalCase(data: Data, { means, minima, maxima }: Description): number[] {
  const typical = (feature: number) =>
    Number.isFinite(means[feature] + minima[feature])
      ? typicalValue(means[feature], [minima[feature], maxima[feature]], holdsWholeNumbers(data, feature))
      : 0;
  return columnsOf(data).flatMap(({ features, levels }) => features.map(levels ? () => 0 : typical));
}
