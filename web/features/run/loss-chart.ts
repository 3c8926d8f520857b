import { untracked } from '@preact/signals-core';
import { bisectRight } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { isUnstable, trainingRows } from '../../state/outcome.ts';
import { equal } from '../../state/scenario/equal.ts';
import { problemOf } from '../../state/scenario/scenario.ts';
import type { Axes } from '../../ui/canvas/axes.ts';
import type { Key } from '../../ui/canvas/figure.ts';
import { extentWithin, RunChart } from '../../ui/canvas/run-chart.ts';
import type { Range } from '../../ui/canvas/scale.ts';
import { dot, type Stroke, write } from '../../ui/canvas/surface.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { define } from '../../ui/controls/view.ts';
import { decimals, significant } from '../../ui/text/numbers.ts';
import { pinKeys } from '../../ui/text/settings.ts';

interface Curve extends Stroke {
  at: Int32Array;
  values: Float64Array;
}

/** Where the diagnosis lies below the screen's edge, this shows its tone and leads to it. */
function diagnosisCue(lab: Lab): TemplateResult {
  const reveal = ({ currentTarget }: Event) =>
    (currentTarget as Element).closest('.main')?.querySelector('.diagnosis')?.scrollIntoView({ block: 'nearest' });
  return html`<button type="button" class="button diagnosis-cue" @click=${reveal}>${lab.words.run.toDiagnosis}</button>`;
}

/** The loss along the run, between the loss of knowing nothing and the floor of the optimum. */
class LossChart extends RunChart {
  #range: Range | undefined;

  get caption(): string {
    const loss = this.lab.frame.value?.outcome.run?.loss;
    return this.lab.words.run.lossChart({ first: decimals(loss?.[0] ?? null), last: decimals(loss?.at(-1) ?? null) });
  }

  protected override get heading(): string {
    return this.lab.words.run.lossByIteration;
  }

  override get legend(): Key[] {
    return pinKeys(this.lab);
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { logLoss } = lab.view;
    return html`${super.render()}
      <div class="chart-tools">
        ${lab.shows('diagnosis') && !this.zoomed ? diagnosisCue(lab) : nothing}
        ${this.zoomed ? iconButton('fit', lab.words.run.wholeRun, () => this.zoomOut()) : nothing}
        ${iconButton('plus', lab.words.run.zoomLoss, () => this.zoomIn())}
        ${button(lab.words.run.logScale, () => lab.changeView({ logLoss: !logLoss }), { pressed: logLoss })}
      </div>`;
  }

  protected override length(frame: Frame): number {
    return Math.max(super.length(frame), ...this.lab.insights.pins.value.map((pin) => pin?.run.iterations ?? 0));
  }

  /** The present run comes last, to be drawn on top. Once it is pinned, it wears its pin's colour. */
  #curves({ outcome: { run, problem } }: Frame): Curve[] {
    const { lab } = this;
    const { pins, theme } = lab.palette.value;
    const curves: Curve[] = [];
    let colour = run && isUnstable(run.status) ? theme.bad : theme.accent;
    lab.insights.pins.value.forEach((pin, index) => {
      if (!pin) return;
      const pinColour = pins[lab.pinColours[index]];
      if (equal(problemOf(problem.data, pin.settings).settings, problem.settings)) colour = pinColour;
      else curves.push({ at: pin.run.lossIterations, values: pin.run.loss, colour: pinColour, width: 1.5 });
    });
    if (!run) return curves;
    const at = run.lossIterations;
    if (run.testLoss) curves.push({ at, values: run.testLoss, colour: theme.warn, width: 1.5, dash: [5, 3] });
    return [...curves, { at, values: run.loss, colour, width: isUnstable(run.status) ? 1.25 : 2 }];
  }

  #extent(frame: Frame, iterations: Range): [number, number] {
    const log = this.lab.view.logLoss;
    const extents = this.#curves(frame).map(({ at, values }) => extentWithin(at, values, iterations, log));
    return [Math.min(...extents.map(([low]) => low)), Math.max(...extents.map(([, high]) => high))];
  }

  /** The greatest loss to keep in sight. A spike in the first tenth of a run may leave the chart, or it would flatten the rest. */
  #ceiling(frame: Frame, iterations: Range, chance: number): number {
    const [, most] = this.#extent(frame, iterations);
    const [, later] = this.#extent(frame, { ...iterations, min: Math.floor(iterations.max / 10) });
    const usual = Math.max(chance, later);
    const isSpike = most > 2 * usual && later >= 0 && !this.zoomed && !this.lab.view.logLoss;
    return isSpike ? 1.25 * usual : Math.max(most, chance);
  }

  /** The loss at zero weights: ln K for each row. */
  #chanceLoss({ outcome }: Frame): { value: number; label: string } {
    const { problem } = outcome;
    const classes = problem.data.classes.length;
    const rows = trainingRows(outcome);
    if (problem.settings.reduction === 'mean' || rows === 0)
      return { value: Math.log(classes), label: `ln ${classes}` };
    return { value: rows * Math.log(classes), label: `m ln ${classes}` };
  }

  protected valueRange(frame: Frame, iterations: Range): Range {
    const log = this.lab.view.logLoss;
    // An axis that followed a drag would make every run look alike.
    if (this.lab.dragging.value && this.#range && this.#range.log === log) return this.#range;
    const [least, most] = this.#extent(frame, iterations);
    const chance = this.#chanceLoss(frame).value;
    const closeUp = this.zoomed && most - least > most * 1e-9;
    const [bottom, top] = closeUp
      ? [least, most]
      : [log ? Math.min(least, chance / 4) : 0, this.#ceiling(frame, iterations, chance)];
    const max = Math.min(log ? top * (top / bottom) ** 0.06 : top + (top - bottom) * 0.06, Number.MAX_VALUE);
    const min = log ? Math.max(bottom * (bottom / top) ** 0.1, 1e-300) : Math.max(0, bottom - (top - bottom) * 0.1);
    this.#range = { min, max, log };
    return this.#range;
  }

  protected paintRun(axes: Axes, frame: Frame): void {
    const { lab } = this;
    const { surface, x, y } = axes;
    const { muted, good, warn } = surface.palette.theme;
    const curves = this.#curves(frame);
    const chance = this.#chanceLoss(frame);
    const fit = lab.shows('exact') ? lab.insights.optimum.value : null;
    const own = curves[curves.length - 1];
    axes.clipped(() => {
      axes.drawLevel(chance.value, { colour: muted, dash: [2, 3], opacity: 0.7 });
      if (fit)
        axes.drawLevel(fit.loss, {
          colour: good,
          dash: [7, 5],
          width: 1.25,
          opacity: untracked(() => lab.insights.fitted.stale) ? 0.5 : 1,
        });
      for (const curve of curves) {
        const reached = bisectRight(curve.at, frame.iteration);
        const ahead = frame.iteration < (frame.outcome.run?.iterations ?? 0) && reached < curve.at.length;
        axes.drawSeries(curve.at, curve.values, ahead ? { ...curve, opacity: 0.25 } : curve);
        if (ahead) axes.drawSeries(curve.at.subarray(0, reached), curve.values, curve);
      }
    });
    const label = (text: string, value: number, across: number, dy: number, colour: string) => {
      const pixel = y.pixel(value) + dy;
      if (pixel > y.to && pixel < y.from - 4)
        write(surface, text, across, pixel, { align: 'right', colour, halo: true });
    };
    label(chance.label, chance.value, x.to - 4, 8, muted);
    if (fit?.weights) label(lab.words.run.optimum, fit.loss, x.to - 10, 9, good);
    const testLoss = frame.outcome.run?.testLoss?.at(-1);
    const { test, testWithoutPenalty, peak } = lab.words.run;
    if (testLoss !== undefined)
      label(frame.outcome.problem.settings.lambda > 0 ? testWithoutPenalty : test, testLoss, x.to - 70, -8, warn);
    const [, most] = this.#extent(frame, x.range);
    if (most > y.range.max) write(surface, peak({ loss: significant(most) }), x.from + 24, y.to + 7, { halo: true });
    const playhead: [number, number] = [x.pixel(frame.iteration), y.pixel(frame.moment?.assessment.loss ?? 0)];
    if (axes.contains(playhead)) dot(surface, ...playhead, 3.5, own.colour);
  }
}

define('logit-loss', LossChart);
