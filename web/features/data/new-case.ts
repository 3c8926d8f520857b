import { html, nothing, type TemplateResult } from 'lit';
import { addPoints } from '../../state/scenario/points.ts';
import { sources } from '../../state/sources.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { button } from '../../ui/controls/buttons.ts';
import { field, menuField } from '../../ui/controls/fields.ts';
import { marker } from '../../ui/controls/icons.ts';
import { changeInSight } from '../../ui/controls/in-sight.ts';
import { type NumberRules, numberField, readField } from '../../ui/controls/number-field.ts';
import { define, View } from '../../ui/controls/view.ts';
import { className, classOptions } from '../../ui/text/names.ts';
import { percent } from '../../ui/text/numbers.ts';
import { type Column, columnsOf, expectedOf } from './columns.ts';
import { onceOnly } from './once.ts';
import { typedCaseOf } from './typed-case.ts';

/** A form that predicts a case as it is typed, and can add it as a row. */
class NewCase extends View {
  static override properties = { first: { type: Number }, last: { type: Number } };
  /** The features on show. */
  declare first: number;
  declare last: number;
  #verdicts: Verdicts | undefined;

  get #case() {
    return typedCaseOf(this.lab);
  }

  #add(): void {
    const { lab } = this;
    const x = this.#case.complete;
    if (!x) return;
    // A typical case would otherwise move with the row that it adds.
    this.#case.set([], []);
    changeInSight(lab, addPoints(lab.data, [{ x, y: lab.chosenClass }]), x);
    lab.selected = lab.data.y.length - 1;
  }

  /** Enter adds the row and goes back to the first field, so that rows can be typed one after another. */
  #pressed(event: KeyboardEvent): void {
    const { key, target, isComposing, repeat } = event;
    if (key !== 'Enter' || isComposing || repeat || target instanceof HTMLButtonElement) return;
    if (!this.lab.mayEditPoints || !this.#case.complete) return;
    event.preventDefault();
    this.#add();
    const first = this.querySelector('input');
    first?.focus();
    first?.select();
  }

  #rules(feature: number): NumberRules {
    return { label: this.lab.data.features[feature], ...expectedOf(this.lab, feature) };
  }

  #numberField(feature: number, x: number[]): TemplateResult {
    const typed = this.#case;
    const rules = this.#rules(feature);
    const set = (value: number) => typed.set([feature], [value]);
    const unread = { text: typed.unread.get(feature), keep: (text: string) => typed.keep(feature, text) };
    return field(rules.label, numberField({ ...rules, value: x[feature], set, unread }));
  }

  #levelMenu({ name, features, levels = [] }: Column, x: number[]): TemplateResult {
    const notes = sources.get(this.lab.dataIdentity)?.notes ?? [];
    const [baseline = this.lab.words.data.otherLevel] = notes.flatMap((note) =>
      note.code === 'category' && note.params.column === name ? String(note.params.baseline) : [],
    );
    return menuField({
      label: name,
      value: features.findIndex((feature) => x[feature] === 1),
      options: [baseline, ...levels].map((level, index) => [index - 1, level] as const),
      choose: (chosen) =>
        this.#case.set(
          features,
          features.map((_, index) => Number(index === chosen)),
        ),
    });
  }

  #adding(): TemplateResult {
    const { lab } = this;
    const choose = (label: number) => {
      lab.chosenClass = label;
    };
    return html`<div class="row adding" @click=${onceOnly} @keydown=${onceOnly}>
        ${menuField({ label: lab.words.data.addAs, value: lab.chosenClass, options: classOptions(lab.data), choose })}
        ${button(lab.words.data.addRow, () => this.#add(), { disabled: !this.#case.complete })}
      </div>`;
  }

  /** Each class's probability, or why there is none. */
  #answer(): unknown {
    const { lab } = this;
    this.#verdicts ??= followVerdicts(lab, () => (this.#case.complete ? [{ x: this.#case.complete }] : []));
    const verdict = this.#verdicts.value?.[0];
    const fault = ([feature, text]: [number, string]) =>
      html`<span class="fault">${readField(lab.words, this.#rules(feature), text)}</span>`;
    if (this.#case.unread.size > 0) return [...this.#case.unread].map(fault);
    return verdict?.probabilities.length === lab.data.classes.length
      ? Array.from(verdict.probabilities, (probability, label) => {
          const text = `${className(lab.data, label)}: ${percent(probability, 1)}`;
          return html`<span class="row">${marker(lab, label)}${label === verdict.predicted ? html`<b>${text}</b>` : text}</span>`;
        })
      : nothing;
  }

  protected override render(): unknown {
    const { lab } = this;
    const { x } = this.#case;
    if (!x) return nothing;
    const shown = columnsOf(lab.data).filter(({ features }) => features.some((j) => j >= this.first && j < this.last));
    return html`<div class="new-case" role="group" aria-label=${lab.words.data.newCase} @keydown=${this.#pressed}>
      <h3 aria-hidden="true">${lab.words.data.newCase}</h3>
      ${shown.map((column) => (column.levels ? this.#levelMenu(column, x) : this.#numberField(column.features[0], x)))}
      ${lab.mayEditPoints ? this.#adding() : nothing}
      <output class="row wrap" aria-live=${lab.playback.playing ? 'off' : 'polite'}>${this.#answer()}</output>
    </div>`;
  }
}

define('logit-new-case', NewCase);
