import type { ScorePicture } from '../../state/choose-picture.ts';
import { type Frame, isUndecided } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { classColour, type Palette } from '../../state/palette.ts';
import type { Axes } from '../../ui/canvas/axes.ts';
import { textWidth, write } from '../../ui/canvas/surface.ts';
import { className } from '../../ui/text/names.ts';

/** On all but a narrow plot, the key's button floats in the top right corner. */
const keyButtonWidth = 60;

/** The colour of each class of the shading, where one class may stand against the rest. */
export function regionColours(palette: Palette, { picture, outcome }: Frame): string[] {
  if (picture.kind === 'score' && picture.focus !== null)
    return [palette.theme.edge, classColour(palette, picture.focus)];
  return outcome.problem.data.classes.map((_, label) => classColour(palette, label));
}

/** Writes in each region of the score view what is predicted there, if the words lie wholly inside it. */
export function nameRegions(lab: Lab, { outcome, moment }: Frame, { focus }: ScorePicture, axes: Axes): void {
  // At zero weights a hint stands in their place.
  if (!moment || isUndecided(moment)) return;
  const { data } = outcome.problem;
  const { surface, x, y } = axes;
  const words = lab.words.pictures;
  const style = { halo: true, bold: true, colour: surface.palette.theme.ink };
  const predicts = (label: number) => lab.words.plot.labels.shading({ name: className(data, label) })[0];
  const put = (texts: string[], edge: number, height: number, side: -1 | 1) => {
    const room =
      side < 0 ? edge - x.from : x.to - edge - (height < y.to + 40 && x.to - x.from > 320 ? keyButtonWidth : 0);
    const text = texts.find((candidate) => textWidth(candidate, true) + 12 < room);
    if (text) write(surface, text, edge + 8 * side, height, { ...style, align: side < 0 ? 'right' : 'left' });
  };
  const names = (label: number) => [predicts(label), className(data, label)];

  if (data.classes.length === 3) {
    // The three regions meet at the origin, and each holds one whole quarter around it.
    const origin = axes.clamp([x.pixel(0), y.pixel(0)]);
    const [low, high] = [y.from - 29, y.to + 31];
    if (origin[1] < low - 8) put(names(0), origin[0], low, -1);
    if (origin[1] < low - 8) put(names(1), origin[0], low, 1);
    if (origin[1] > high + 8) put(names(2), origin[0], high, -1);
    return;
  }
  const [line] = moment.boundary;
  if (!line) return;
  const [edge, height] = [x.pixel(line[0]), y.to + 31];
  put(focus === null ? names(0) : [words.otherClasses], edge, height, -1);
  put(names(focus ?? 1), edge, height, 1);
}
