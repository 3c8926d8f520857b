import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { isTable } from '../../state/scenario/scenario.ts';
import { switchButton } from '../../ui/controls/buttons.ts';

/** Unlocks a table. A lesson decides that for itself. */
export function editSwitch(lab: Lab, onUnlock?: () => void): TemplateResult | typeof nothing {
  if (!isTable(lab.data) || !lab.allows('points') || lab.guide.value) return nothing;
  return switchButton(lab.words.plot.editTable, lab.editingTable, (on) => {
    lab.editingTable = on;
    if (on) onUnlock?.();
  });
}

/** Says that a table is no longer as it was opened, and offers the way back. */
export function editedMark(lab: Lab): TemplateResult | typeof nothing {
  if (lab.data.table !== 'edited') return nothing;
  const words = lab.words.plot;
  const restorable = lab.data.original && lab.allows('points');
  const restore = (event: Event) => {
    // The button goes with the edits, so the focus moves to the switch.
    (event.target as Element).closest('.table-switch, .stage')?.querySelector<HTMLElement>('.switch')?.focus();
    lab.revertTable();
  };
  return html`<span class="edited-mark row">
    <span class="edited">${words.edited}</span>
    ${restorable ? html`<button type="button" class="restore" title=${words.restoreHint} @click=${restore}>${words.restore}</button>` : nothing}
  </span>`;
}

/** Both, side by side. */
export function tableSwitch(lab: Lab): TemplateResult | typeof nothing {
  return isTable(lab.data) ? html`<span class="table-switch row">${editedMark(lab)}${editSwitch(lab)}</span>` : nothing;
}
