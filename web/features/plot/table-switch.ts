import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { isTable } from '../../state/scenario/scenario.ts';
import { switchButton } from '../../ui/controls/buttons.ts';

function editedMark(lab: Lab): TemplateResult {
  const words = lab.words.plot;
  const restorable = lab.data.original && lab.allows('points');
  const restore = (event: Event) => {
    // The button goes with the edits, so the focus moves on to the switch.
    (event.target as Element).closest('.table-switch')?.querySelector<HTMLElement>('[role=switch]')?.focus();
    lab.revertTable();
  };
  return html`<span class="edited">${words.edited}</span>
    ${restorable ? html`<button type="button" class="restore" title=${words.restoreHint} @click=${restore}>${words.restore}</button>` : nothing}`;
}

/** For a table: the switch that unlocks it and, once it is edited, a mark and the way back. */
export function tableSwitch(lab: Lab): TemplateResult | typeof nothing {
  if (!isTable(lab.data)) return nothing;
  const unlock = (on: boolean) => {
    lab.editingTable = on;
  };
  // A lesson decides for itself.
  const offered = lab.allows('points') && lab.guide.value === null;
  return html`<span class="table-switch row">
    ${lab.data.table === 'edited' ? editedMark(lab) : nothing}
    ${offered ? switchButton(lab.words.plot.editTable, lab.editingTable, unlock) : nothing}
  </span>`;
}
