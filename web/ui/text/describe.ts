import type { Slice } from '../../../wasm/types/scene.ts';
import type { Frame } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { pointAt } from '../../state/scenario/points.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { axesOf } from '../../state/scenario/viewport.ts';
import { className } from './names.ts';
import { brief, significant } from './numbers.ts';

/** Such as "x₁ = 1.2, x₂ = −0.5". */
export function describePlace({ features }: Data, x: ArrayLike<number>, axes: Slice['axes']): string {
  return axes.flatMap((feature) => (feature === null ? [] : `${features[feature]} = ${brief(x[feature])}`)).join(', ');
}

export function describePoint({ data, view }: Lab, row: number): string {
  const { x, y } = pointAt(data, row);
  return `${className(data, y)}; ${describePlace(data, x, axesOf(view, data.featureCount))}`;
}

/** Where the boundary lies, for someone who cannot see it. */
export function describeBoundary(lab: Lab, { moment, slice, outcome }: Frame): string {
  const [line, ...others] = moment?.boundary ?? [];
  if (!moment || !line) return lab.words.plot.boundaryOutOfSight;
  const { data } = outcome.problem;
  const place = (at: number) => `(${significant(line[at])}, ${significant(line[at + 1])})`;
  if (slice.axes[1] === null) {
    const places = [...new Set(moment.boundary.map(([x]) => significant(x)))].join(', ');
    return lab.words.plot.boundaryAt({ feature: data.features[0], places });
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
