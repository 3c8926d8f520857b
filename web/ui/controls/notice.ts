import { html, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { iconButton } from './buttons.ts';

/** The newest error or advice. It stands at the foot of the page, and of a dialog, which would otherwise hide it. */
export function notice(lab: Lab): TemplateResult {
  const shown = lab.notice.value;
  const dismiss = () => {
    lab.notice.value = null;
  };
  return html`<div class="notices" role="alert">
    ${shown && html`<div class="notice ${shown.tone}"><p>${shown.text()}</p>${iconButton('close', lab.words.controls.close, dismiss)}</div>`}
  </div>`;
}
