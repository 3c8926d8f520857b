import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { sources } from '../../state/sources.ts';
import { menuField } from '../../ui/controls/fields.ts';
import { note } from '../../ui/controls/note.ts';
import { define, View } from '../../ui/controls/view.ts';
import { mayOpen, noteList, notesOpenOf } from '../open/index.ts';
import './new-case.ts';
import './row-table.ts';

const featuresPerPage = 12;

/** The rows, a form for a new one, and the notes on the file that they came from. */
class DataPanel extends View {
  readonly #first = signal(0);

  protected override render(): TemplateResult {
    const { lab } = this;
    const { features } = lab.data;
    const notes = sources.get(features)?.notes;
    const first = this.#first.value < features.length ? this.#first.value : 0;
    const last = first + featuresPerPage;
    const pages = [...features.keys()]
      .filter((feature) => feature % featuresPerPage === 0)
      .map((from) => [from, `${features[from]} … ${features.slice(from, from + featuresPerPage).at(-1)}`] as const);
    const choose = (chosen: number) => {
      this.#first.value = chosen;
    };
    const notesOpen = notesOpenOf(lab);
    const toggled = (event: Event) => {
      notesOpen.value = (event.target as HTMLDetailsElement).open;
    };
    return html`
      ${notes ? html`<details .open=${notesOpen.value} @toggle=${toggled}><summary>${lab.words.open.noteCount({ count: notes.length })}</summary>${noteList(lab, notes)}</details>` : nothing}
      ${pages.length > 1 ? menuField({ label: lab.words.data.featuresShown, value: first, options: pages, choose }) : nothing}
      <logit-row-table .first=${first} .last=${last}></logit-row-table>
      <logit-new-case .first=${first} .last=${last}></logit-new-case>
      ${note(!notes && mayOpen(lab) && lab.words.data.bringYourOwn)}`;
  }
}

define('logit-data', DataPanel);
