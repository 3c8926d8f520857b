import { columnsOf } from '../../../wasm/terms.ts';
import type { Slice } from '../../../wasm/types/scene.ts';
import type { ProbabilityPicture } from '../../state/choose-picture.ts';
import { type Frame, isUndecided, type Moment } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { pointAt } from '../../state/scenario/points.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { axesOf } from '../../state/scenario/viewport.ts';
import { className } from './names.ts';
import { brief, count, percent, significant } from './numbers.ts';

/** Such as "x₁ = 1.2, x₂ = −0.5". */
export function describePlace({ features }: Data, x: ArrayLike<number>, axes: Slice['axes']): string {
  return axes.flatMap((feature) => (feature === null ? [] : `${features[feature]} = ${brief(x[feature])}`)).join(', ');
}

/** What runs across the plot, and up it. */
export function axisNames(lab: Lab, { picture, outcome }: Frame): [across: string, up: string] {
  const { data } = outcome.problem;
  const words = lab.words.pictures.axes;
  const name = (label: number) => className(data, label);
  const binary = data.classes.length === 2;
  if (picture.kind === 'slice') {
    const [across, up] = picture.axes;
    return [data.features[across], up !== null ? data.features[up] : binary ? `P(${name(1)})` : 'P'];
  }
  if (picture.kind === 'probability') {
    const { against, positive } = picture;
    const score = binary ? words.score : words.logOdds({ name: name(positive) });
    return [against === null ? score : columnsOf(data)[against].name, `P(${name(positive)})`];
  }
  if (binary) return [words.score, words.residue];
  if (picture.focus !== null) return [words.lead({ name: name(picture.focus) }), words.residue];
  const over = (label: number) => words.difference({ name: name(label), other: name(0) });
  return [over(1), over(2)];
}

/** A place on a picture that is no slice. */
export function describeSpot(lab: Lab, frame: Frame, spot: number[]): string {
  const names = axisNames(lab, frame);
  return spot.map((value, axis) => `${names[axis]} = ${significant(value)}`).join(', ');
}

/** Where a row stands on the picture or, where that is not by its own values, which row it is. */
export function describeRow(lab: Lab, row: number): string {
  const { data, view } = lab;
  const frame = lab.frame.value;
  const picture = frame?.outcome.problem.data.features === data.features ? frame.picture : null;
  if (!frame || !picture || picture.kind === 'slice') {
    return describePlace(
      data,
      pointAt(data, row).x,
      picture?.kind === 'slice' ? picture.axes : axesOf(view, data.featureCount),
    );
  }
  const scores = frame.moment?.scores;
  const spot = scores && (data.classes.length === 3 ? [scores.across[row], scores.up[row]] : [scores.across[row]]);
  return `#${count(row + 1)}${spot ? `, ${describeSpot(lab, frame, spot)}` : ''}`;
}

export function describePoint(lab: Lab, row: number): string {
  return `${className(lab.data, lab.data.y[row])}; ${describeRow(lab, row)}`;
}

/** Such as "student = Yes", or nothing for the only curve. */
export function levelName(data: Data, { by }: ProbabilityPicture, level: string | null): string {
  return by === null ? '' : `${columnsOf(data)[by].name} = ${level}`;
}

function describeResponses(lab: Lab, frame: Frame, picture: ProbabilityPicture, { responses }: Moment): string {
  const { data } = frame.outcome.problem;
  const [across, up] = axisNames(lab, frame);
  const levels = picture.against === null ? undefined : columnsOf(data)[picture.against].levels;
  const place = (at: number) => levels?.at(at) ?? significant(responses?.places.at(at) ?? null);
  const courses = responses?.responses.map(({ level, curve }) => {
    const [first, last] = [0, -1].map((at) => percent(curve.at(at) ?? null, 1));
    const group = levelName(data, picture, level);
    return lab.words.pictures.spoken.curve({ group, across, up, from: place(0), to: place(-1), first, last });
  });
  return courses?.join(' ') ?? '';
}

function describeScores(lab: Lab, frame: Frame, focus: number | null, moment: Moment): string {
  const { data } = frame.outcome.problem;
  const words = lab.words.pictures.spoken;
  if (isUndecided(moment)) return lab.words.pictures.zeroScores;
  const share = (label: number) => ({
    name: className(data, label),
    points: count(moment.assessment.predicted.reduce((sum, predicted) => sum + Number(predicted === label), 0)),
  });
  if (data.classes.length === 3) return [words.plane, ...[0, 1, 2].map(share).map(words.region)].join(' ');
  return words.sides({ ...share(focus ?? 1), across: axisNames(lab, frame)[0], all: count(data.y.length) });
}

/** Where the boundary lies, for someone who cannot see it. */
export function describeBoundary(lab: Lab, frame: Frame): string {
  const { moment, slice, outcome, picture } = frame;
  if (moment && picture.kind === 'probability') return describeResponses(lab, frame, picture, moment);
  if (moment && picture.kind === 'score') return describeScores(lab, frame, picture.focus, moment);
  const [line, ...others] = moment?.boundary ?? [];
  if (!moment?.field || !line) return lab.words.plot.boundaryOutOfSight;
  const { data } = outcome.problem;
  const place = (at: number) => `(${significant(line[at])}, ${significant(line[at + 1])})`;
  if (slice.axes[1] === null) {
    const places = [...new Set(moment.boundary.map(([x]) => significant(x)))].join(', ');
    return lab.words.plot.boundaryAt({ feature: data.features[slice.axes[0]], places });
  }
  const [from, to] = [place(0), place(line.length - 2)];
  const course =
    line.length === 4 && others.length === 0
      ? lab.words.plot.straightBoundary({ from, to })
      : lab.words.plot.curvedBoundary({
          pieces: others.length + 1,
          from,
          to,
          middle: place(2 * Math.floor(line.length / 4)),
        });
  const { classes, columns } = moment.field;
  const [topLeft, topRight, bottomLeft, bottomRight] = [0, columns - 1, -columns, -1].map((cell) =>
    className(data, classes.at(cell) ?? 0),
  );
  return `${course} ${lab.words.plot.corners({ topLeft, topRight, bottomLeft, bottomRight })}`;
}
