// What the Maths tab draws on the data plot: its point, the term that is pointed at, the pulls and the rivals.

import { computed } from '@preact/signals-core';
import { least, max, pairs, range } from 'd3-array';
import type { Polylines, Slice } from '../../../wasm/types/scene.ts';
import { Follower } from '../../state/follower.ts';
import { boundaryResolution, type Frame, isUndecided } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { classColour } from '../../state/palette.ts';
import { perLab } from '../../state/per-lab.ts';
import { pointAt } from '../../state/scenario/points.ts';
import { modelOf } from '../../state/scenario/scenario.ts';
import { type Axes, apart, nearestOnSegment, type Pixel } from '../../ui/canvas/axes.ts';
import { evenSteps } from '../../ui/canvas/scale.ts';
import { dot, ring, type Stroke, segment, write } from '../../ui/canvas/surface.ts';
import { brief, count } from '../../ui/text/numbers.ts';
import type { Placement } from '../plot/index.ts';
import { layers } from '../plot/index.ts';
import { type Subject, studyOf } from './study.ts';

/** A point that hardly pulls must still be seen. */
const sizeRange = { least: 0.4, most: 2.6 };

const graphOf = (xs: Float64Array, ys: ArrayLike<number>) => Float64Array.from([...xs].flatMap((x, at) => [x, ys[at]]));

/** Another model's boundary is a line only among the features themselves. */
function sliceOf(lab: Lab): Slice | null {
  const frame = lab.frame.value;
  return frame?.picture.kind === 'slice' ? frame.slice : null;
}

const drawingsOf = perLab((lab) => {
  const study = studyOf(lab);
  const asked = (signal: AbortSignal) => ({ priority: 'frame', signal }) as const;
  const options = { patience: Number.POSITIVE_INFINITY };

  /** The boundary after the step, or the line through every place of the point's own probability. */
  const outline = new Follower(
    () => {
      const [shows, slice] = [study.spot.value?.shows, sliceOf(lab)];
      const next = shows === 'next' && study.sheet.value;
      const level = shows === 'level' && study.subject.value?.binary && study.point.value;
      const of = next || level;
      if (!of || !slice) return null;
      const models = [modelOf(of.problem, next ? next.answer.afterInDataUnits : of.weights)];
      return {
        models,
        slice,
        threshold: level ? level.answer.probabilities[1] : of.threshold,
        resolution: boundaryResolution,
      };
    },
    async (input, signal) => (await lab.client.request('boundaries', input, asked(signal)))[0],
    options,
  );

  /** Where the line's output is ½, 0 and 1 or, with one feature, the outputs themselves. */
  const line = new Follower(
    () => {
      const [fit, slice] = [study.line.value, sliceOf(lab)];
      return fit && slice ? { fit, slice } : null;
    },
    async ({ fit: { cut, problem }, slice }, signal) => {
      const { settings, data } = problem;
      const single = data.featureCount === 1;
      const shifts = single || settings.classes > 2 ? [0] : [0, 0.5, -0.5];
      const models = shifts.map((shift) =>
        modelOf(
          problem,
          cut.map((weight, j) => (j ? weight : weight + shift)),
        ),
      );
      const places = evenSteps(slice.bounds.left, slice.bounds.right, 128);
      const [levels, outputs] = await Promise.all([
        lab.client.request(
          'boundaries',
          { models, slice, threshold: 0.5, resolution: boundaryResolution },
          asked(signal),
        ),
        single ? lab.client.request('lineOutputs', { ...models[0], places }, asked(signal)) : [],
      ]);
      const graphs = range(0, outputs.length, places.length).map((first) => graphOf(places, outputs.slice(first)));
      return { features: data.features, levels, graphs };
    },
    options,
  );

  /** A point's area follows its pull, against the strongest. */
  const sizes = computed(() => {
    const pulls = study.pulls.value?.answer;
    const strongest = (pulls && max(pulls)) || 1;
    return (
      pulls && ((row: number) => Math.max(sizeRange.least, sizeRange.most * Math.sqrt(pulls[row] / strongest) || 0))
    );
  });
  return { outline, line, sizes };
});

function nearestOn(axes: Axes, lines: Polylines, pixel: Pixel): Pixel | undefined {
  const feet = lines.flatMap((line) => pairs(axes.pixelsOf(line), (from, to) => nearestOnSegment(from, to, pixel)));
  return least(feet, (foot) => apart(foot, pixel));
}

/** Writes beside a pixel, on the side that has room. */
function tag(axes: Axes, text: string, pixel: Pixel, colour: string, gap = 6, toLeft?: boolean): void {
  const [x, y] = axes.clamp(pixel);
  const room = toLeft ? x - axes.x.from : axes.x.to - x;
  // Unless a side is asked for and has room, the text runs towards the middle.
  const left = toLeft !== undefined && room > 0.45 * axes.area[2] ? toLeft : x > (axes.x.from + axes.x.to) / 2;
  const height = Math.max(axes.y.to + 10, Math.min(axes.y.from - 10, y));
  write(axes.surface, text, left ? x - gap : x + gap, height, {
    align: left ? 'right' : 'left',
    colour,
    bold: true,
    halo: true,
  });
}

const rivalStroke = (colour: string): Stroke => ({ colour, width: 2.25, dash: [8, 5] });

function paintLine(lab: Lab, { axes, data }: Placement): void {
  const line = drawingsOf(lab).line.value;
  if (line?.features !== data.features) return;
  const { levels, graphs } = line;
  const { palette } = axes.surface;
  const colour = palette.theme.bad;
  const draw = (lines: Polylines, style: Stroke, name: string, height: number, toLeft?: boolean) => {
    axes.drawPolylines(lines, style);
    const place = name && nearestOn(axes, lines, [(axes.x.from + axes.x.to) / 2, axes.y.from - height * axes.area[3]]);
    if (place) tag(axes, name, place, colour, 10, toLeft);
  };
  const name = lab.words.maths.rivals.line;
  graphs.forEach((graph, k) => {
    // Above ½ the sigmoid lies on the line's upper side, so the name goes on the other.
    const falls = graph[1] > graph[graph.length - 1];
    draw([graph], rivalStroke(graphs.length > 1 ? classColour(palette, k) : colour), k ? '' : name, 0.6, falls);
  });
  levels.forEach((level, index) => {
    if (index === 0 && graphs.length === 0) draw(level, rivalStroke(colour), name, 0.15);
    else draw(level, { colour, dash: [2, 4] }, graphs.length > 1 ? '' : '½01'[index], 0.05);
  });
}

/** The step function's shading has no in-between. With one feature it is drawn as a graph too. */
function paintStep(lab: Lab, { moment }: Frame, { axes }: Placement): void {
  const colour = axes.surface.palette.theme.bad;
  if (moment?.curves?.length === 2) {
    const [against, towards] = moment.curves;
    const steps = towards.map((probability, at) => (1 + Math.sign(probability - against[at])) / 2);
    axes.drawPolylines(
      [graphOf(evenSteps(axes.x.range.min, axes.x.range.max, steps.length), steps)],
      rivalStroke(colour),
    );
  }
  tag(axes, lab.words.maths.rivals.step, [axes.x.from, axes.y.to + 34], colour);
}

function paintSpot(lab: Lab, { moment }: Frame, placement: Placement, { row, binary }: Subject): void {
  const { axes, data } = placement;
  const { surface } = axes;
  const { accent: colour } = surface.palette.theme;
  const study = studyOf(lab);
  const spot = study.spot.value ?? {};
  const point = spot.label && study.point.value?.answer;
  const pixel = placement.pixelOf(row);
  const [x, y] = pixel;
  const dashed = { colour, width: 2, dash: [5, 4] };
  const join = (to: Pixel | undefined) => {
    if (!to) return;
    segment(surface, dashed, x, y, ...to);
    dot(surface, ...to, 3, colour);
  };
  const radiusOf = (of: number) => placement.radiusFor(placement.pileOf(of).length);
  const encircle = (of: number, width: number) =>
    ring(surface, { colour, width }, ...placement.pixelOf(of), radiusOf(of) + 8);

  if (moment && (spot.shows === 'boundary' || spot.shows === 'reach')) {
    axes.drawPolylines(moment.boundary, { colour, width: 9, opacity: 0.35 });
    if (spot.shows === 'reach') join(nearestOn(axes, moment.boundary, pixel));
  }
  if (spot.shows === 'level' || spot.shows === 'next') axes.drawPolylines(drawingsOf(lab).outline.value ?? [], dashed);
  if (point && binary && moment?.curves && spot.shows !== 'reach') join([x, axes.y.pixel(point.probabilities[1])]);
  const values = pointAt(data, row).x;
  [...new Set(spot.features)].forEach((feature, index) => {
    const axis = sliceOf(lab)?.axes.indexOf(feature) ?? -1;
    const end: Pixel = axis === 0 ? [x, axes.y.from] : axis === 1 ? [axes.x.from, y] : [x, y + 24 + 16 * index];
    if (axis >= 0) join(end);
    tag(axes, `${data.features[feature]} = ${brief(values[feature])}`, [end[0], end[1] - (axis < 0 ? 0 : 12)], colour);
  });
  if (spot.row !== undefined && spot.row < data.y.length) encircle(spot.row, 4);

  // Among very many points, this one may not be in the sample that is drawn.
  if (placement.drawn < placement.inSight) dot(surface, x, y, 3.5, classColour(surface.palette, data.y[row]));
  if (lab.selected === null) encircle(row, 2.5);
  tag(axes, (point && spot.label?.(point)) || `#${count(row + 1)}`, pixel, colour, radiusOf(row) + 13);
}

layers.push({
  field(lab, { moment }) {
    if (lab.view.rival !== 'step' || !moment?.field || isUndecided(moment)) return null;
    return { ...moment.field, confidence: moment.field.confidence.map(() => 1) };
  },
  sizes(lab) {
    const wanted = lab.view.sizeByPull || studyOf(lab).spot.value?.shows === 'pulls';
    return (wanted && drawingsOf(lab).sizes.value) || null;
  },
  paint(lab, frame, placement) {
    if (lab.view.rival === 'line') paintLine(lab, placement);
    if (lab.view.rival === 'step') paintStep(lab, frame, placement);
    const subject = studyOf(lab).open.value && studyOf(lab).subject.value;
    if (subject && subject.row < placement.data.y.length) paintSpot(lab, frame, placement, subject);
  },
});
