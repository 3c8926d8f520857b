// The Recent work list, and the ways into it.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Lab } from '../../state/lab.ts';
import { perLab } from '../../state/per-lab.ts';
import { isOwn, type Listed, shelfOf } from '../../state/storage/shelf.ts';
import { button } from '../../ui/controls/buttons.ts';
import { closeDialog, dialog } from '../../ui/controls/dialog.ts';
import { autosaveOf } from './autosave.ts';
import { deletedHere, openEntry, row } from './row.ts';

const shownOf = perLab(() => signal<{ chooseFile?: () => void } | null>(null));

/** Shows the list, or the file chooser where the list would hold nothing but the example on show. */
export function showRecent(lab: Lab, chooseFile?: () => void): void {
  const shelf = shelfOf(lab);
  const autosave = autosaveOf(lab);
  const isWorthListing = (record: Listed) => record.key !== autosave.shownKey.value || isOwn(record) || record.name;
  void shelf.save();
  if (!chooseFile || autosave.showsOwnWork || shelf.listed.some(isWorthListing) || deletedHere(lab).size > 0)
    shownOf(lab).value = { chooseFile };
  else chooseFile();
}

export function recentDialog(lab: Lab): TemplateResult | typeof nothing {
  const shown = shownOf(lab);
  if (!shown.value) return nothing;
  const { chooseFile } = shown.value;
  const words = lab.words.recent;
  const records = shelfOf(lab).records.value.filter(({ key, deleted }) => !deleted || deletedHere(lab).has(key));
  const choose = (within: HTMLElement) => {
    closeDialog(within);
    chooseFile?.();
  };
  return dialog(lab, {
    title: words.title,
    body: html`<ul class="recent-list">${repeat(
      records,
      ({ key }) => key,
      (record) => row(lab, record),
    )}</ul>`,
    actions: html`<p class="note recent-note">${words.where}</p>
      ${chooseFile ? button(words.chooseFile, choose, { primary: true }) : nothing}`,
    closed: () => {
      shown.value = null;
      // A deletion may have made room for what could not be saved.
      void shelfOf(lab).save();
    },
  });
}

/** On a link that the user has worked on before, and wherever Open… is absent: a button that leads to their work. */
export function wayBack(lab: Lab, hasOpenButton: boolean): TemplateResult | typeof nothing {
  const { origin, shownKey } = autosaveOf(lab);
  const { listed } = shelfOf(lab);
  const others = listed.filter(({ key }) => key !== shownKey.value);
  const isFresh = others.length === listed.length;
  const earlier = isFresh && others.find(({ summary }) => 'origin' in summary && summary.origin === origin.value);
  const offersList = others.length > 0 && !hasOpenButton && lab.hostRules.value.lock.length === 0;
  if (lab.guide.value || !(earlier || offersList)) return nothing;
  return html`<div class="way-back row wrap">
    ${earlier ? html`<p>${lab.words.recent.workedBefore} ${button(lab.words.recent.resume, () => openEntry(lab, earlier))}</p>` : nothing}
    <span class="spring"></span>
    ${offersList ? html`<p>${button(lab.words.recent.title, () => showRecent(lab))}</p>` : nothing}
  </div>`;
}
