import { untracked } from '@preact/signals-core';
import { bisectRight } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../state/frame.ts';
import { isUnstable, trainingRows } from '../../state/outcome.ts';
import type { Axes } from '../../ui/canvas/axes.ts';
import type { Key } from '../../ui/canvas/figure.ts';
import { extentWithin, RunChart } from '../../ui/canvas/run-chart.ts';
import type { Range } from '../../ui/canvas/scale.ts';
import { dot, type Stroke, write } from '../../ui/canvas/surface.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { define } from '../../ui/controls/view.ts';
import { decimals } from '../../ui/text/numbers.ts';
import { pinKeys } from '../../ui/text/settings.ts';

interface Curve extends Stroke {
  at: Int32Array;
  values: Float64Array;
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
        ${this.zoomed ? iconButton('fit', lab.words.run.wholeRun, () => this.zoomOut()) : nothing}
        ${iconButton('plus', lab.words.run.zoomLoss, () => this.zoomIn())}
        ${button(lab.words.run.logScale, () => lab.changeView({ logLoss: !logLoss }), { pressed: logLoss })}
      </div>`;
  }

  protected override length(frame: Frame): number {
    return Math.max(super.length(frame), ...this.lab.insights.pins.value.map((pin) => pin?.run.iterations ?? 0));
  }

  /** The present run comes last, to be drawn on top. */
  #curves({ outcome: { run } }: Frame): Curve[] {
    const { pins, theme } = this.lab.palette.value;
    const curves: Curve[] = this.lab.insights.pins.value.flatMap((pin, index) =>
      pin ? { at: pin.run.lossIterations, values: pin.run.loss, colour: pins[index], width: 1.5 } : [],
    );
    if (run?.testLoss)
      curves.push({ at: run.lossIterations, values: run.testLoss, colour: theme.warn, width: 1.5, dash: [5, 3] });
    if (run) {
      const unstable = isUnstable(run.status);
      curves.push({
        at: run.lossIterations,
        values: run.loss,
        colour: unstable ? theme.bad : theme.accent,
        width: unstable ? 1.25 : 2,
      });
    }
    return curves;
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
    const extents = this.#curves(frame).map(({ at, values }) => extentWithin(at, values, iterations, log));
    const [least, most] = [Math.min(...extents.map(([low]) => low)), Math.max(...extents.map(([, high]) => high))];
    const chance = this.#chanceLoss(frame).value;
    const closeUp = this.zoomed && most - least > most * 1e-9;
    const [bottom, top] = closeUp ? [least, most] : [log ? Math.min(least, chance / 4) : 0, Math.max(most, chance)];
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
    const reached = bisectRight(own.at, frame.iteration);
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
        const ahead = curve === own && reached < own.at.length;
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
    if (testLoss !== undefined) label(lab.words.run.test, testLoss, x.to - 70, -8, warn);
    const playhead: [number, number] = [x.pixel(frame.iteration), y.pixel(frame.moment?.assessment.loss ?? 0)];
    if (axes.contains(playhead)) dot(surface, ...playhead, 3.5, own.colour);
  }
}

define('logit-loss', LossChart);
