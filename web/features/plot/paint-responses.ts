// The probability view: curves over observed shares.
import { cross, least, max } from 'd3-array';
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
import { ring, type Stroke, segment, textWidth, write } from '../../ui/canvas/surface.ts';
import { levelName } from '../../ui/text/describe.ts';
import { pinKeys } from '../../ui/text/settings.ts';
import { showsPins } from './caption.ts';
import { exactStroke, paintCurves } from './paint-model.ts';

/** A line of the legend. */
interface Entry extends Stroke {
  name: string;
  /** Against the score all levels share one curve, and only their bins differ. */
  round?: boolean;
}

const mostRugRows = 3000;
const [entryHeight, sampleWidth] = [17, 22];
/** Where colour tells the level, these tell the pin. */
const pinDashes = [
  [6, 4],
  [2, 3],
  [10, 3, 2, 3],
  [12, 6],
];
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

/** In whichever corner has the fewest curves and bins. */
function paintLegend({ surface, x, y, area }: Axes, entries: Entry[], views: ProbabilityView[]): void {
  const shown = entries.slice(0, Math.floor((area[3] - 80) / entryHeight));
  const [width, height] = [
    sampleWidth + 6 + (max(shown, ({ name }) => textWidth(name)) ?? 0),
    shown.length * entryHeight,
  ];
  const marks = views.flatMap(({ places, responses }) =>
    responses.flatMap(({ curve, bins }) => [
      ...Array.from(places, (place, at) => [x.pixel(place), y.pixel(curve[at])]),
      ...bins.map(({ place, observed }) => [x.pixel(place), y.pixel(observed)]),
    ]),
  );
  const corners = cross([y.to + 48, y.from - 52 - height], [x.from + 10, x.to - 44 - width]);
  const covered = ([top, left]: number[]) =>
    marks.filter(
      ([across, up]) => across > left - 8 && across < left + width + 8 && up > top - 8 && up < top + height + 8,
    ).length;
  const [top, left] = least(corners, covered) ?? corners[0];
  shown.forEach((entry, line) => {
    const middle = top + (line + 0.5) * entryHeight;
    if (entry.round) ring(surface, { ...entry, width: 1.5 }, left + sampleWidth - 5, middle, 4.5);
    else segment(surface, entry, left, middle, left + sampleWidth, middle);
    write(surface, entry.name, left + sampleWidth + 6, middle, { halo: true, colour: surface.palette.theme.ink });
  });
}

export function paintResponses(lab: Lab, frame: Frame, picture: ProbabilityPicture, axes: Axes): void {
  const { palette } = axes.surface;
  const { data } = frame.outcome.problem;
  const view = frame.moment?.responses;
  axes.drawGrid();
  if (!view) return;
  const grouped = picture.by !== null;
  // Levels take the colours that no class has.
  const own = view.responses.map(({ level }, group) => ({
    name: levelName(data, picture, level),
    colour: grouped ? classColour(palette, data.classes.length + group) : palette.theme.ink,
    width: 2.5,
    round: picture.against === null,
  }));
  const answer = besideOf(lab).value;
  const pins = pinKeys(lab);
  const others = (answer && equal(answer.picture, picture) ? answer.views : []).flatMap(({ pin, view }) => {
    const style =
      pin === null
        ? { name: lab.words.run.exact, ...exactStroke(palette) }
        : pins[pin] && {
            ...pins[pin],
            name: lab.words.pictures.pinned(pins[pin]),
            width: 1.75,
            dash: pinDashes[lab.pinColours[pin]],
          };
    return view && style ? { view, style: grouped ? { ...style, colour: palette.theme.muted } : style } : [];
  });
  axes.clipped(() => {
    paintRugs(axes, frame, picture);
    paintBins(
      axes,
      view,
      own.map(({ colour }) => colour),
    );
    if (frame.moment?.curves) paintCurves(axes, frame.moment.curves);
    own.forEach((style, group) => {
      for (const other of others.filter(({ view }) => group < view.responses.length)) {
        paintCurve(axes, other.view, group, grouped ? { ...other.style, colour: style.colour } : other.style);
      }
      if (picture.against !== null) paintCurve(axes, view, group, style);
    });
    const entries = [...(grouped ? own : []), ...others.map(({ style }) => style)];
    paintLegend(axes, entries, [view, ...others.map((other) => other.view)]);
  });
}
