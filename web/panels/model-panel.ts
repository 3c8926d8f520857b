import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Fit } from '../../wasm/types/fit.ts';
import { button } from '../controls/buttons.ts';
import { menuField } from '../controls/fields.ts';
import { note } from '../controls/note.ts';
import { numberField } from '../controls/number-field.ts';
import { define, View } from '../controls/view.ts';
import type { Frame, Moment } from '../lab/frame.ts';
import { hasConverged } from '../lab/frame.ts';
import * as words from '../messages/model.ts';
import * as runWords from '../messages/run.ts';
import { sameShape } from '../scenario/scenario.ts';
import { className, termName } from '../text/names.ts';
import { count, decimals, significant, toDigits } from '../text/numbers.ts';
import { inferenceTable, type NamedWeight } from './inference-table.ts';
import { weightColour, weightsPerPage } from './weight-paths.ts';

/** A slope below this has as good as vanished, and its digits would only crowd the table. */
const vanished = 1e-9;

/** The weights at the playhead beside the optimum's. Typing over them makes them the start of the run. */
class ModelPanel extends View {
  readonly #page = signal(0);

  /** A page is some of one class's weights. */
  #pages({ outcome: { problem, description } }: Frame): { title: string; first: number; last: number }[] {
    const terms = description.terms.length;
    const { data } = problem;
    const classes = data.classes.length === 2 ? [''] : data.classes.map((_, label) => className(data, label));
    return classes.flatMap((name, row) =>
      Array.from({ length: Math.ceil(terms / weightsPerPage) }, (_, page) => {
        const [from, to] = [page * weightsPerPage, Math.min(terms, (page + 1) * weightsPerPage)];
        const title = [name, terms > weightsPerPage ? `${from + 1}–${to}` : ''].filter(Boolean).join(' · ');
        return { title, first: row * terms + from, last: row * terms + to };
      }),
    );
  }

  /** The weights on show. A typed start is shown as typed, without waiting for the engine to echo it. */
  #weights(frame: Frame, moment: Moment): readonly number[] | Float64Array {
    const { initial } = this.lab.settings;
    const typed = typeof initial !== 'string' && sameShape(this.lab.scenario, frame.outcome.problem);
    return typed && this.lab.playback.within(frame.outcome.run?.iterations ?? 0) === 0 ? initial : moment.weights;
  }

  #type(weights: readonly number[] | Float64Array, index: number, value: number): void {
    batch(() => {
      this.lab.changeSettings({ initial: [...weights].with(index, value) });
      this.lab.playback.rewind();
    });
  }

  #table(frame: Frame, moment: Moment, shown: NamedWeight[], fit: Fit | null): TemplateResult {
    const { lab } = this;
    const weights = this.#weights(frame, moment);
    const settled = hasConverged(frame);
    const { gradient } = moment.assessment;
    const row = ({ index, name }: NamedWeight, offset: number) => html`<tr>
      <th scope="row"><span class="swatch" .style=${`color:${weightColour(lab.palette.value, offset)}`}></span>${name}</th>
      <td>${numberField({
        label: lab.say(words.weightOf, { name }),
        value: weights[index],
        format: (value) => String(toDigits(value, 5)),
        set: (value) => this.#type(weights, index, value),
        disabled: !lab.allows('settings'),
      })}</td>
      <td>${significant(gradient[index], Math.abs(gradient[index]) < vanished ? 1 : 5)}</td>
      ${fit?.weights ? html`<td class=${lab.insights.fitted.stale ? 'stale' : ''}>${significant(fit.weights[index], 5)}</td>` : nothing}
    </tr>`;
    return html`<table class="numbers weights">
      <thead><tr>
        <th scope="col">${lab.say(words.term)}</th>
        <th scope="col">
          ${lab.say(words.atIteration, { iteration: count(frame.iteration) })}
          <small>${lab.say(settled ? runWords.converged : runWords.notConverged)}</small>
        </th>
        <th scope="col">${lab.say(words.gradient)}</th>
        ${fit?.weights ? html`<th scope="col">${lab.say(runWords.exact)}</th>` : nothing}
      </tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>`;
  }

  protected override render(): unknown {
    const { lab } = this;
    const frame = lab.frame.value;
    const moment = frame?.moment;
    if (!frame || !moment) return note(lab.say(words.needsPoints));
    const {
      problem,
      description: { terms },
    } = frame.outcome;
    const pages = this.#pages(frame);
    const page = Math.min(this.#page.value, pages.length - 1);
    const { first, last } = pages[page];
    const shown = Array.from({ length: last - first }, (_, offset) => ({
      index: first + offset,
      name: termName(problem.data.features, terms[(first + offset) % terms.length]) || lab.say(words.bias),
    }));
    const fit = lab.shows('exact') ? lab.insights.optimum.value : null;
    const { meanLoss, summedLoss } = moment.assessment;
    const choose = (chosen: number) => {
      this.#page.value = chosen;
    };
    const typed = typeof lab.settings.initial !== 'string' && lab.allows('settings');
    return html`
      ${pages.length > 1 ? menuField({ label: lab.say(words.showing), value: page, options: pages.map(({ title }, index) => [index, title] as const), choose }) : nothing}
      <div class="table-scroll" tabindex="0">${this.#table(frame, moment, shown, fit)}</div>
      <p>${lab.say(words.meanLoss)} <b>${decimals(meanLoss, 6)}</b> · ${lab.say(words.summedLoss)} <b>${decimals(summedLoss)}</b></p>
      <p class="note">
        ${lab.allows('settings') ? lab.say(words.typeHint) : nothing}
        ${typed ? button(lab.say(words.backToZeros), () => lab.changeSettings({ initial: 'zeros' }, 'zeros')) : nothing}
      </p>
      <logit-weight-paths .first=${first} .last=${last}></logit-weight-paths>
      ${fit ? html`<div class="stack ${lab.insights.fitted.stale ? 'stale' : ''}"><h3>${lab.say(words.theOptimum)}</h3>${inferenceTable(lab, fit, shown)}</div>` : nothing}`;
  }
}

define('logit-model', ModelPanel);
