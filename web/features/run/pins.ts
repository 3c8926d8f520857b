import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { equal } from '../../state/scenario/equal.ts';
import { type LabSettings, maxPins, withView } from '../../state/scenario/scenario.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { decimals } from '../../ui/text/numbers.ts';
import { pinLabel } from '../../ui/text/settings.ts';

function setPins(lab: Lab, pins: LabSettings[]): void {
  lab.change(withView(lab.scenario, { pins }));
}

export function pinButton(lab: Lab): TemplateResult {
  const { pins } = lab.view;
  const full = pins.length >= maxPins;
  const disabled = full || pins.some((pin) => equal(pin, lab.settings));
  return button(full ? lab.words.run.pinsFull : lab.words.run.pin, () => setPins(lab, [...pins, lab.settings]), {
    disabled,
  });
}

export function pinLegend(lab: Lab): TemplateResult | typeof nothing {
  const { pins } = lab.view;
  if (pins.length === 0) return nothing;
  const entry = (pin: LabSettings, index: number) => {
    const label = pinLabel(lab, pin);
    const unpin = () => setPins(lab, pins.toSpliced(index, 1));
    return html`<li>
      <span class="swatch" .style=${`color:${lab.palette.value.pins[index]}`}></span>${label}
      <span class="note">${decimals(lab.insights.pins.value[index]?.run.loss.at(-1) ?? null)}</span>
      ${iconButton('close', lab.words.run.unpin({ label }), unpin)}
    </li>`;
  };
  return html`<ul class="pins" aria-label=${lab.words.run.pinnedRuns}>${pins.map(entry)}</ul>`;
}
