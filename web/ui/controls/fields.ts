import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { breakable } from '../text/breakable.ts';

export interface Choice<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  choose(value: Value): void;
  disabled?: boolean;
}

/** A menu whose name is not shown. */
export function menu<Value>({ label, value, options, choose, disabled }: Choice<Value>): TemplateResult {
  const chosen = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const [option] = options[select.selectedIndex];
    // The menu shows the state, which a choice may leave as it was.
    select.selectedIndex = options.findIndex(([other]) => other === value);
    choose(option);
  };
  return html`<select aria-label=${label} ?disabled=${disabled} @change=${chosen}>
    ${options.map(([option, text]) => html`<option value=${String(option)} .selected=${live(option === value)}>${text}</option>`)}
  </select>`;
}

/** A control under its name. */
export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${breakable(label)}</span>${control}</label>`;
}

export function menuField<Value>(choice: Choice<Value>): TemplateResult {
  return field(choice.label, menu(choice));
}

type Pair = readonly [number, number];

/** Two menus for what stands along x and y. Choosing what the other has swaps them. */
export function axisMenus(
  labels: string[],
  names: readonly string[],
  pair: Pair,
  set: (pair: Pair) => void,
): TemplateResult[] {
  const options = [...names.entries()];
  return labels.map((label, axis) => {
    const choose = (chosen: number) => {
      const other = pair[chosen === pair[1 - axis] ? axis : 1 - axis];
      set(axis === 0 ? [chosen, other] : [other, chosen]);
    };
    return menuField({ label, value: pair[axis], options, choose });
  });
}

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
  disabled = false,
): TemplateResult {
  const changed = (event: Event) => set((event.target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${changed} />${label}
  </label>`;
}
