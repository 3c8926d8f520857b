// Where the rows on screen came from, and what reading them involved.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { checkbox } from '../controls/fields.ts';
import { showTab } from '../controls/show-tab.ts';
import type { Lab } from '../lab/lab.ts';
import { perLab } from '../lab/per-lab.ts';
import * as words from '../messages/open.ts';
import { sayTableNote } from '../messages/table.ts';
import type { Data } from '../scenario/scenario.ts';
import type { Remark } from '../table/remarks.ts';

export interface Source {
  name: string;
  notes: Remark[];
  /** Whether the features were standardised unasked. */
  standardized: boolean;
}

/** By a data set's list of features, which stays the same through edits and undo. */
export const sources = new WeakMap<Data['features'], Source>();

/** Whether the Data tab lists the notes. */
export const notesOpenOf = perLab(() => signal(false));

/** Notes that something may be wrong with the file or with a guess, or that rows were lost. */
const warnings: Remark['code'][] = [
  'stray',
  'loneClass',
  'rare',
  'ragged',
  'decimal',
  'missing',
  'labelInDoubt',
  'frequency',
  'maybeFrequency',
];

export function noteList(lab: Lab, notes: Remark[]): TemplateResult {
  const isWarning = ({ code }: Remark) => warnings.includes(code);
  const item = (note: Remark) =>
    html`<li class=${isWarning(note) ? 'warning' : ''}>${sayTableNote(lab.language.value, note)}</li>`;
  return html`<ul class="file-notes">${notes.toSorted((a, b) => Number(isWarning(b)) - Number(isWarning(a))).map(item)}</ul>`;
}

/** Under the plot: the file's name or the data's credit, and the switch for standardising that was done unasked. */
export function sourceLine(lab: Lab): TemplateResult | typeof nothing {
  const { features, dataset } = lab.data;
  const source = sources.get(features);
  const credit = words.credits[dataset ?? ''];
  if (!source && !credit) return nothing;
  const showNotes = (event: Event) => {
    notesOpenOf(lab).value = true;
    showTab(lab, 'data', event.target as HTMLElement);
  };
  const setStandardize = (standardize: boolean) => lab.changeSettings({ standardize });
  const { standardize } = lab.settings;
  return html`<div class="source row wrap note">
    <span>${source?.name ?? (credit && lab.say(credit))}</span>
    ${
      source && lab.shows('tabs') && lab.shows('data')
        ? html`<button type="button" @click=${showNotes}>${lab.say(words.noteCount, { count: source.notes.length })}</button>`
        : nothing
    }
    ${(source?.standardized ?? true) ? checkbox(lab.say(words.standardized), standardize, setStandardize, !lab.allows('settings')) : nothing}
  </div>`;
}
