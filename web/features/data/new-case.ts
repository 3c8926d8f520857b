import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { addPoints } from '../../state/scenario/points.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { sources } from '../../state/sources.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { button } from '../../ui/controls/buttons.ts';
import { field, menuField } from '../../ui/controls/fields.ts';
import { marker } from '../../ui/controls/icons.ts';
import { changeInSight } from '../../ui/controls/in-sight.ts';
import { numberField } from '../../ui/controls/number-field.ts';
import { define, View } from '../../ui/controls/view.ts';
import { className, classOptions } from '../../ui/text/names.ts';
import { parseNumber, percent, toDigits } from '../../ui/text/numbers.ts';

/** A column of the file: one feature, or the indicators "name = level" of a category. */
interface Question {
  name: string;
  features: number[];
  levels?: string[];
}

function questionsOf({ features }: Data): Question[] {
  const questions: Question[] = [];
  features.forEach((feature, index) => {
    const [, name, level] = /^(.+?) = (.+)$/.exec(feature) ?? [];
    const last = questions.at(-1);
    if (!level) questions.push({ name: feature, features: [index] });
    else if (last?.levels && last.name === name) {
      last.features.push(index);
      last.levels.push(level);
    } else questions.push({ name, features: [index], levels: [level] });
  });
  return questions;
}

/** A form that predicts a case as it is typed, and can add it as a row. */
class NewCase extends View {
  static override properties = { first: { type: Number }, last: { type: Number } };
  /** The features on show. */
  declare first: number;
  declare last: number;
  readonly #typed = signal<{ features: Data['features']; x: number[] } | null>(null);
  #verdicts: Verdicts | undefined;

  /** What has been typed, or else a typical case. */
  get #case(): number[] {
    const { data, frame } = this.lab;
    if (this.#typed.value?.features === data.features) return this.#typed.value.x;
    const means = frame.value?.outcome.description.means;
    return questionsOf(data).flatMap(({ features, levels }) =>
      features.map((feature) => (levels ? 0 : toDigits(means?.[feature] || 0, 3))),
    );
  }

  #set(features: number[], values: number[]): void {
    const x = this.#case.map((value, feature) => values[features.indexOf(feature)] ?? value);
    this.#typed.value = { features: this.lab.data.features, x };
  }

  #add(): void {
    const { lab } = this;
    const x = this.#case;
    this.#set([], []);
    changeInSight(lab, addPoints(lab.data, [{ x, y: lab.chosenClass }]), x);
    lab.selected = lab.data.y.length - 1;
  }

  /** Enter adds the row and goes back to the first field, so that rows can be typed one after another. */
  #pressed(event: KeyboardEvent): void {
    const { key, target, isComposing } = event;
    if (key !== 'Enter' || isComposing || target instanceof HTMLButtonElement || !this.lab.allows('points')) return;
    if (target instanceof HTMLInputElement && typeof parseNumber(target.value) !== 'number') return;
    event.preventDefault();
    this.#add();
    const first = this.querySelector('input');
    first?.focus();
    first?.select();
  }

  #field({ name, features, levels }: Question, x: number[]): TemplateResult {
    if (!levels) {
      const set = (value: number) => this.#set(features, [value]);
      return field(name, numberField({ label: name, value: x[features[0]], set }));
    }
    const notes = sources.get(this.lab.data.features)?.notes ?? [];
    const [baseline = this.lab.words.data.otherLevel] = notes.flatMap((note) =>
      note.code === 'category' && note.params.column === name ? String(note.params.baseline) : [],
    );
    return menuField({
      label: name,
      value: features.findIndex((feature) => x[feature] === 1),
      options: [baseline, ...levels].map((level, index) => [index - 1, level] as const),
      choose: (chosen) =>
        this.#set(
          features,
          features.map((_, index) => Number(index === chosen)),
        ),
    });
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { data } = lab;
    this.#verdicts ??= followVerdicts(lab, () => [{ x: this.#case }]);
    const x = this.#case;
    const verdict = this.#verdicts.value?.[0];
    const shown = questionsOf(data).filter(({ features }) => features.some((j) => j >= this.first && j < this.last));
    const chance = (label: number) => {
      const text = `${className(data, label)}: ${percent(verdict?.probabilities[label] ?? null, 1)}`;
      return html`<span class="row">${marker(lab, label)}${label === verdict?.predicted ? html`<b>${text}</b>` : text}</span>`;
    };
    const choose = (label: number) => {
      lab.chosenClass = label;
    };
    const options = classOptions(data);
    return html`<div class="new-case" role="group" aria-label=${lab.words.data.newCase} @keydown=${this.#pressed}>
      <h3 aria-hidden="true">${lab.words.data.newCase}</h3>
      ${shown.map((question) => this.#field(question, x))}
      ${lab.allows('points') ? [menuField({ label: lab.words.data.addAs, value: lab.chosenClass, options, choose }), button(lab.words.data.addRow, () => this.#add())] : nothing}
      <output class="row wrap" aria-live=${lab.playback.playing ? 'off' : 'polite'}>${verdict && data.classes.map((_, label) => chance(label))}</output>
    </div>`;
  }
}

define('logit-new-case', NewCase);
