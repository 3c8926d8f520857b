import type { Lab } from '../../state/lab.ts';
import { className } from '../../ui/text/names.ts';
import type { Field } from '../export/index.ts';
import type { Units } from './choices.ts';
import { coefficientsOf, type Summary } from './summary.ts';

/** The table of coefficients for a spreadsheet: every class, every digit, and on each line the units and the rows. */
export function coefficientRows(lab: Lab, summary: Summary, units: Units): Field[][] {
  const words = lab.words.model;
  const { data } = summary.problem;
  const ends = (name: string) => [words.ends.low, words.ends.high].map((end) => `${name}, ${words.interval}, ${end}`);
  const weight =
    summary.source === 'run'
      ? words.atIteration({ iteration: String(summary.steps) })
      : summary.source === 'firth'
        ? words.firth
        : words.estimate;
  const header = [words.term, weight, words.standardError, 'z', 'p', ...ends(words.estimate)];
  header.push(words.oddsRatio, ...ends(words.oddsRatio), words.class, words.units, words.figures.rows);
  const cell = (value?: number | null) => (value === null || Number.isNaN(value) ? undefined : value);
  const lines = (data.classes.length === 2 ? [1] : [...data.classes.keys()]).flatMap((label) =>
    coefficientsOf(lab, summary, units, label).map((row) => {
      const { standardError, z, p, interval, odds } = row;
      const figures: (number | null | undefined)[] = [
        row.estimable ? row.weight : null,
        standardError,
        z,
        p,
        interval?.[0],
        interval?.[1],
      ];
      figures.push(odds?.ratio, odds?.low, odds?.high);
      return [row.name, ...figures.map(cell), className(data, label), words.unitNames[units], summary.rows];
    }),
  );
  return [header, ...lines];
}
