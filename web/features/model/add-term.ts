import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { columnsOf, factorsOf } from '../../../wasm/terms.ts';
import { limits } from '../../../wasm/types/limits.ts';
import { type Term, termFunctions } from '../../../wasm/types/settings.ts';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { isColumn, referencesOf, sameTerm } from '../../state/scenario/terms.ts';
import { button } from '../../ui/controls/buttons.ts';
import { menuField } from '../../ui/controls/fields.ts';
import { icon } from '../../ui/controls/icons.ts';
import { wholeTermNames } from '../../ui/text/terms.ts';
import { type Choice, termEditorOf } from './term-editor.ts';

const kinds = ['product', 'square', ...termFunctions] as const;
type Kind = (typeof kinds)[number];

const draftOf = perData(() => signal<{ open: boolean; kind?: Kind; first?: Term; second?: Term }>({ open: false }));

/** What each kind can be made of. A product can build on a term that was added before, which makes a cube. */
function ingredients({ data, terms }: Choice): Record<Kind, Term[]> {
  const [columns, references] = [columnsOf(data), referencesOf(data)];
  const numbers = references.filter((_, place) => !columns[place].levels);
  const added = terms.filter((term) => !isColumn(term) && factorsOf(term).length < limits.degree);
  const product = references.length > 1 ? [...references, ...added] : added;
  return { product, square: numbers, log: numbers, sqrt: numbers, sin: numbers };
}

function make(kind: Kind, first: Term, second: Term): Term {
  if (kind === 'product' || kind === 'square') return [first, kind === 'square' ? first : second].flatMap(factorsOf);
  return { [kind]: first } as Term;
}

function close(lab: Lab, within: Element): void {
  within.closest('.terms')?.querySelector<HTMLElement>('.add-term')?.focus();
  draftOf(lab).value = { ...draftOf(lab).value, open: false };
  termEditorOf(lab).dismissRefusal();
}

export function addTermButton(lab: Lab): TemplateResult | typeof nothing {
  const draft = draftOf(lab);
  const { open } = draft.value;
  if (Object.values(ingredients(termEditorOf(lab).choice)).every(({ length }) => length === 0)) return nothing;
  const toggle = (event: Event) => {
    if (open) close(lab, event.target as Element);
    else draft.value = { ...draft.value, open: true };
  };
  return html`<button type="button" class="button add-term" aria-expanded=${open} @click=${toggle}>${icon('plus')}${lab.words.model.addTerm}</button>`;
}

export function addTermForm(lab: Lab): TemplateResult | typeof nothing {
  const [draft, editor, words] = [draftOf(lab), termEditorOf(lab), lab.words.model];
  const { choice } = editor;
  const available = ingredients(choice);
  const offered = kinds.filter((kind) => available[kind].length > 0);
  if (!draft.value.open || offered.length === 0) return nothing;
  const kind = offered.find((each) => each === draft.value.kind) ?? offered[0];
  const among = (options: Term[], wanted?: Term) =>
    options.find((option) => wanted !== undefined && sameTerm(option, wanted)) ?? options[0];
  const first = among(available[kind], draft.value.first);
  const partners = referencesOf(choice.data).filter((column) => column !== first);
  const second = among(partners, draft.value.second);
  const term = make(kind, first, second);
  const [name] = wholeTermNames(choice.data, [term]);
  const isIn = choice.terms.some((other) => sameTerm(other, term));

  const set = (changes: Partial<typeof draft.value>) => {
    draft.value = { ...draft.value, ...changes };
    editor.dismissRefusal();
  };
  const termMenu = (label: string, part: 'first' | 'second', options: Term[], value: Term) =>
    menuField({
      label,
      value: options.indexOf(value),
      options: [...wholeTermNames(choice.data, options).entries()],
      choose: (place) => set({ [part]: options[place] }),
    });
  const add = async (pressed: HTMLElement) => {
    if (await editor.add(term)) close(lab, pressed);
  };
  const leave = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close(lab, event.target as Element);
  };
  return html`<div class="term-form" role="group" aria-label=${words.addTerm} @keydown=${leave}>
    ${menuField({ label: words.kind, value: kind, options: offered.map((each) => [each, words.kinds[each]]), choose: (kind) => set({ kind }) })}
    ${termMenu(words.of, 'first', available[kind], first)}
    ${kind === 'product' ? termMenu(words.times, 'second', partners, second) : nothing}
    <div class="row wrap">
      ${button(words.add({ name }), add, { primary: true, disabled: isIn })}
      ${isIn && !editor.waiting ? html`<span class="note">${words.alreadyIn({ name })}</span>` : nothing}
    </div>
  </div>`;
}
