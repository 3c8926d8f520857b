import { html, nothing, type TemplateResult } from 'lit';
import { count, parseNumber } from '../text/numbers.ts';
import { define, View } from './view.ts';

export interface NumberOptions {
  label: string;
  value: number;
  set(value: number): void;
  /** How to write the value, if not in full. */
  format?: (value: number) => string;
  min?: number;
  max?: number;
  /** Zero and below are refused. */
  positive?: boolean;
  whole?: boolean;
  disabled?: boolean;
}

/** Takes each valid value as it is typed. A bad one is explained, and leaves the value as it was before the typing. */
class NumberField extends View {
  static override properties = { options: { attribute: false } };
  declare options: NumberOptions;
  /** The text being typed, and the value before and after it. */
  #draft: { text: string; before: number; value: number } | null = null;
  #complaining = false;

  #read(text: string): number | string {
    const { label, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, positive, whole } = this.options;
    const value = parseNumber(text, whole);
    if (value === 'invalid') return this.lab.words.controls.notANumber({ label, text });
    if (value === 'ambiguous') return this.lab.words.controls.ambiguousNumber({ label, text });
    if (whole && !Number.isInteger(value)) return this.lab.words.controls.notWhole({ label });
    if (positive && value <= 0) return this.lab.words.controls.notPositive({ label });
    if (value < min) return this.lab.words.controls.tooSmall({ label, limit: count(min) });
    if (value > max) return this.lab.words.controls.tooLarge({ label, limit: count(max) });
    return value;
  }

  #type(event: Event): void {
    const text = (event.target as HTMLInputElement).value;
    const before = this.#draft?.before ?? this.options.value;
    const read = this.#read(text);
    this.#complaining = false;
    this.#offer({ text, before, value: typeof read === 'number' ? read : this.options.value });
  }

  #finish(): void {
    if (!this.#draft) return;
    const read = this.#read(this.#draft.text);
    this.#complaining = typeof read === 'string';
    if (typeof read === 'string') {
      this.#offer({ ...this.#draft, value: this.#draft.before });
      this.lab.notice.value = { tone: 'error', text: () => read };
    } else this.#drop();
  }

  #offer(draft: { text: string; before: number; value: number }): void {
    this.#draft = draft;
    if (draft.value !== this.options.value) this.options.set(draft.value);
    this.requestUpdate();
  }

  #drop(): void {
    this.#draft = null;
    this.#complaining = false;
    this.requestUpdate();
  }

  #leave(): void {
    this.#finish();
    this.#drop();
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    const old = changed.get('options') as NumberOptions | undefined;
    const { value } = this.options;
    // The value was changed from elsewhere, as by undo or a refusal.
    if (old && old.value !== value && this.#draft?.value !== value) this.#drop();
  }

  protected override render(): TemplateResult {
    const { label, disabled, whole, min, positive } = this.options;
    // The numeric keypads of phones have no minus sign.
    const unsigned = positive || (min ?? -1) >= 0;
    return html`<input
      type="text"
      class="number"
      inputmode=${unsigned ? (whole ? 'numeric' : 'decimal') : 'text'}
      autocomplete="off"
      spellcheck="false"
      aria-label=${label}
      aria-invalid=${this.#complaining || nothing}
      ?disabled=${disabled}
      @input=${this.#type}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && this.#finish()}
      @blur=${this.#leave}
    />`;
  }

  protected override updated(): void {
    const input = this.querySelector('input') as HTMLInputElement;
    const { value, format = String } = this.options;
    const text = this.#draft?.text ?? format(value);
    if (input.value !== text) input.value = text;
  }
}

define('logit-number', NumberField);

export function numberField(options: NumberOptions): TemplateResult {
  return html`<logit-number .options=${options}></logit-number>`;
}
