// The probability view: curves over observed shares.
import { max, sort } from 'd3-array';
import { columnsOf } from '../../../wasm/terms.ts';
import type { ProbabilityView } from '../../../wasm/types/views.ts';
import type { ProbabilityPicture } from '../../state/choose-picture.ts';
import { Follower } from '../../state/follower.ts';
import type { Frame } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { classColour } from '../../state/palette.ts';
import { perLab } from '../../state/per-lab.ts';
import { equal } from '../../state/scenario/equal.ts';
import { type Ask, askResponses } from '../../state/whole-model.ts';
import type { Axes } from '../../ui/canvas/axes.ts';
import { paintLayer } from '../../ui/canvas/layer.ts';
import { ring, type Stroke, segment, write } from '../../ui/canvas/surface.ts';
import { levelName } from '../../ui/text/describe.ts';
import { showsPins } from './caption.ts';
import { exactStroke, paintCurves } from './paint-model.ts';

/** The words at a curve's right-hand end. */
interface Tag {
  text: string;
  colour: string;
  height: number;
}

const mostRugRows = 3000;
const tagHeight = 15;
/** Against a category, how much of the gap between two levels a level's marks take. */
const levelWidth = 0.7;

/** The curves of the exact answer and of the pins. */
const besideOf = perLab(
  (lab) =>
    new Follower(
      () => {
        const frame = lab.frame.value;
        if (!frame?.moment || frame.picture.kind !== 'probability' || !showsPins(frame.picture)) return null;
        const models = lab.insights.modelsBeside(frame);
        return models.length > 0 ? { models, outcome: frame.outcome, picture: frame.picture } : null;
      },
      async ({ models, outcome, picture }, signal) => {
        const ask: Ask = (job, input) => lab.client.request(job, input, { priority: 'frame', signal });
        const views = models.map(async ({ pin, problem, weights }) => ({
          pin,
          view: await askResponses(ask, outcome, problem, picture, weights),
        }));
        return { picture, views: await Promise.all(views) };
      },
      { patience: Number.POSITIVE_INFINITY },
    ),
);

/** The names along the foot, where a category runs across. */
export function levelsAcross({ picture, outcome }: Frame): readonly string[] | undefined {
  if (picture.kind !== 'probability' || picture.against === null) return undefined;
  return columnsOf(outcome.problem.data)[picture.against].levels;
}

/** A stroke for each training row: above 1 if it is of the class, and below 0 if not. */
function paintRugs(axes: Axes, { outcome }: Frame, { against, positive }: ProbabilityPicture): void {
  if (against === null || axes.x.range.levels) return;
  const { data } = outcome.problem;
  const { heldOut } = outcome.description;
  const { first } = columnsOf(data)[against];
  paintLayer(axes.surface, [data.x, data.y, heldOut, against, positive, axes.x.range, axes.y.range], (layer) => {
    const stride = Math.ceil(data.y.length / mostRugRows);
    for (let row = 0; row < data.y.length; row += stride) {
      if (heldOut?.[row]) continue;
      const across = axes.x.pixel(data.x[row * data.featureCount + first]);
      const [base, outwards] = data.y[row] === positive ? [axes.y.pixel(1), -1] : [axes.y.pixel(0), 1];
      const style = { colour: classColour(layer.palette, data.y[row]), opacity: 0.45 };
      segment(layer, style, across, base + 3 * outwards, across, base + 10 * outwards);
    }
  });
}

/** Against a category, the groups stand side by side within each level. */
function shiftOf(axes: Axes, { responses }: ProbabilityView, group: number): number {
  return axes.x.range.levels ? ((group + 0.5) / responses.length - 0.5) * levelWidth : 0;
}

/** Nothing lies between two levels, so each gets a bar. */
function paintCurve(axes: Axes, view: ProbabilityView, group: number, style: Stroke): void {
  const { curve } = view.responses[group];
  const [shift, half] = [shiftOf(axes, view, group), levelWidth / view.responses.length / 2];
  const bar = (level: number, at: number) =>
    Float64Array.of(level + shift - half, curve[at], level + shift + half, curve[at]);
  if (axes.x.range.levels) axes.drawPolylines(Array.from(view.places, bar), style);
  else axes.drawSeries(view.places, curve, style);
}

/** A bin's area follows its rows. */
function paintBins(axes: Axes, view: ProbabilityView, colours: string[]): void {
  const { surface, x, y } = axes;
  const fullest = max(view.responses, ({ bins }) => max(bins, ({ rows }) => rows)) ?? 1;
  const widest = Math.min(9, axes.area[3] / 28);
  view.responses.forEach(({ bins }, group) => {
    for (const { place, observed, rows } of bins) {
      const centre = [x.pixel(place + shiftOf(axes, view, group)), y.pixel(observed)] as const;
      const radius = Math.sqrt(9 + (widest ** 2 - 9) * (rows / fullest));
      ring(surface, { colour: colours[group], width: radius, opacity: 0.28 }, ...centre, radius / 2);
      ring(surface, { colour: colours[group], width: 1.5 }, ...centre, radius);
    }
  });
}

/** Each as near its curve as the others allow, and clear of the corners' buttons and names. */
function paintTags({ surface, x, y }: Axes, tags: Tag[]): void {
  const downward = sort(tags, ({ height }) => height);
  let free = y.to + 44;
  for (const tag of downward) [tag.height, free] = [Math.max(tag.height, free), Math.max(tag.height, free) + tagHeight];
  free = y.from - 30;
  for (const tag of downward.reverse())
    [tag.height, free] = [Math.min(tag.height, free), Math.min(tag.height, free) - tagHeight];
  for (const { text, colour, height } of tags) {
    write(surface, text, x.to - 44, height, { align: 'right', colour, halo: true, bold: true });
  }
}

export function paintResponses(lab: Lab, frame: Frame, picture: ProbabilityPicture, axes: Axes): void {
  const { palette } = axes.surface;
  const { data } = frame.outcome.problem;
  const view = frame.moment?.responses;
  axes.drawGrid();
  if (!view) return;
  // Levels take the colours that no class has.
  const colours = view.responses.map((_, group) =>
    picture.by === null ? palette.theme.ink : classColour(palette, data.classes.length + group),
  );
  const beside = besideOf(lab).value;
  const tags: Tag[] = [];
  axes.clipped(() => {
    paintRugs(axes, frame, picture);
    for (const { pin, view: other } of beside && equal(beside.picture, picture) ? beside.views : []) {
      const style =
        pin === null ? exactStroke(palette) : { colour: palette.pins[lab.pinColours[pin]], width: 1.75, dash: [6, 4] };
      other?.responses.forEach(({ level, curve }, group) => {
        paintCurve(axes, other, group, style);
        const end = curve.at(-1) ?? 0;
        const own = axes.y.pixel(view.responses[group]?.curve.at(-1) ?? 0);
        if (pin === null || picture.by === null || Math.abs(axes.y.pixel(end) - own) < 3) return;
        tags.push({ text: levelName(data, picture, level), colour: style.colour, height: axes.y.pixel(end) - 10 });
      });
    }
    if (frame.moment?.curves) paintCurves(axes, frame.moment.curves);
    view.responses.forEach(({ level, curve }, group) => {
      if (picture.against !== null) paintCurve(axes, view, group, { colour: colours[group], width: 2.5 });
      const height = axes.y.pixel(curve.at(-1) ?? 0) + 14;
      if (picture.by !== null) tags.push({ text: levelName(data, picture, level), colour: colours[group], height });
    });
    paintBins(axes, view, colours);
    paintTags(axes, tags);
  });
}
