import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Lab } from '../../state/lab.ts';
import { iconButton } from './buttons.ts';
import { notice } from './notice.ts';
import { region } from './region.ts';

export interface Dialog {
  title: string;
  body: TemplateResult;
  /** Buttons along the foot. */
  actions?: TemplateResult;
  /** Called when the user dismisses it. Stop rendering the dialog then. */
  closed(): void;
  wide?: boolean;
}

function open(element: Element | undefined): void {
  // The template is not yet in the document when its refs are set.
  queueMicrotask(() => {
    if (!(element instanceof HTMLDialogElement) || !element.isConnected || element.open) return;
    element.showModal();
    element.querySelector<HTMLElement>('.dialog-foot .primary')?.focus();
  });
}

/** Closes the dialog around an element, which gives the focus back to whatever opened it. */
export function closeDialog(within: Element): void {
  within.closest('dialog')?.close();
}

/** A modal dialog that is open for as long as it is rendered. */
export function dialog(lab: Lab, { title, body, actions, closed, wide }: Dialog): TemplateResult {
  return html`<dialog class=${wide ? 'wide' : ''} aria-label=${title} ${ref(open)} @close=${closed}>
    <div class="dialog-head">
      <h2>${title}</h2>
      ${iconButton('close', lab.words.controls.close, closeDialog)}
    </div>
    <div class="dialog-body">${body}</div>
    ${region(notice)}
    ${actions && html`<div class="dialog-foot">${actions}</div>`}
  </dialog>`;
}
