import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Confusion, RowSet } from '../../../wasm/types/analysis.ts';
import { Follower } from '../../state/follower.ts';
import { perData } from '../../state/per-data.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { menuField } from '../../ui/controls/fields.ts';
import { note } from '../../ui/controls/note.ts';
import { numberField } from '../../ui/controls/number-field.ts';
import { slider } from '../../ui/controls/slider.ts';
import { define, View } from '../../ui/controls/view.ts';
import { classOptions } from '../../ui/text/names.ts';
import { percent } from '../../ui/text/numbers.ts';
import { stepName, stepOf } from '../../ui/text/step.ts';
import { confusionTable, rateNames } from './confusion-table.ts';
import './metric-curve.ts';

const choicesOf = perData(() => ({ rows: signal<RowSet>('training'), positive: signal(1) }));

/** How well the weights at the playhead classify: at one threshold, and at all of them. */
class MetricsPanel extends View {
  readonly #subject = computed(() => {
    const frame = this.lab.frame.value;
    if (!frame?.moment) return null;
    const { problem, description } = frame.outcome;
    const { classes } = problem.settings;
    return {
      input: {
        ...problem,
        weights: frame.moment.weights,
        rows: description.heldOut ? choicesOf(this.lab).rows.value : 'training',
      },
      split: description.heldOut !== null,
      positive: classes > 2 ? Math.min(choicesOf(this.lab).positive.value, classes - 1) : 1,
      threshold: frame.threshold,
      step: stepOf(frame),
    };
  });

  readonly #confusion = new Follower(
    () => {
      const subject = this.#subject.value;
      return subject && { ...subject.input, threshold: subject.threshold, step: subject.step };
    },
    async ({ step, ...input }, signal) => {
      const confusion = await this.lab.client.request('confusion', input, { priority: 'run', signal });
      return { ...confusion, data: input.data, step };
    },
    { patience: Number.POSITIVE_INFINITY },
  );

  /** No threshold changes the curves, so dragging it never ranks the rows again. */
  readonly #curves = new Follower(
    () => this.#subject.value && { ...this.#subject.value.input, positive: this.#subject.value.positive },
    async (input, signal) => ({
      ranking: await this.lab.client.request('ranking', input, { priority: 'background', signal }),
    }),
  );

  #threshold(): TemplateResult {
    const { lab } = this;
    const shared = {
      value: lab.view.threshold,
      set: (threshold: number) => lab.changeView({ threshold }),
      min: 0,
      max: 1,
    };
    return html`<div class="rate">
      <span class="rate-name">${lab.words.metrics.threshold}</span>
      ${slider({ ...shared, step: 0.01, label: lab.words.metrics.thresholdSlider })}
      ${numberField({ ...shared, label: lab.words.metrics.threshold })}
    </div>`;
  }

  #rowPicker(): TemplateResult {
    return menuField<RowSet>({
      label: this.lab.words.metrics.rows,
      value: choicesOf(this.lab).rows.value,
      options: (['training', 'test'] as const).map((rows) => [rows, this.lab.words.metrics.rowSets[rows]]),
      choose: (rows) => {
        choicesOf(this.lab).rows.value = rows;
      },
    });
  }

  #classPicker(data: Data, value: number): TemplateResult {
    return menuField({
      label: this.lab.words.metrics.againstRest,
      value,
      options: classOptions(data),
      choose: (label) => {
        choicesOf(this.lab).positive.value = label;
      },
    });
  }

  #figures({ accuracy, rates }: Confusion): TemplateResult {
    const figure = (name: string, value: number | null) =>
      html`<div><dt>${name}</dt><dd>${percent(value, 1)}</dd></div>`;
    return html`<dl class="figures">
      ${figure(this.lab.words.metrics.accuracy, accuracy)}
      ${rates.length === 2 ? rateNames.map((rate) => figure(this.lab.words.metrics.rates[rate], rates[1][rate])) : nothing}
    </dl>`;
  }

  protected override render(): unknown {
    const { lab } = this;
    const subject = this.#subject.value;
    if (!subject) return note(lab.words.model.needsPoints);
    const { data } = subject.input;
    const binary = data.classes.length === 2;
    const [confusion, curves] = [this.#confusion.value, this.#curves.value];
    // With more classes the likeliest one is predicted, which is no threshold on the curves.
    const rates = binary ? confusion?.rates[1] : undefined;
    const curve = (kind: string) =>
      html`<logit-metric-curve .kind=${kind} .ranking=${curves?.ranking} .rates=${rates}></logit-metric-curve>`;
    return html`${binary ? this.#threshold() : nothing}
      ${subject.split ? this.#rowPicker() : nothing}
      <div class="stack ${this.#confusion.stale ? 'stale' : ''}">
        ${confusion ? [note(stepName(lab, confusion.step)), confusionTable(lab, confusion.data, confusion), this.#figures(confusion)] : nothing}
      </div>
      ${binary ? nothing : this.#classPicker(data, subject.positive)}
      <div class="curves ${this.#curves.stale ? 'stale' : ''}">${curve('roc')}${curve('precisionRecall')}</div>
      <p class="note">${curves?.ranking === null ? lab.words.metrics.noCurves : lab.words.metrics.curvesNote}</p>`;
  }
}

define('logit-metrics', MetricsPanel);
