import { html, nothing, type TemplateResult } from 'lit';

/** A line of small print, where there is something to say. */
export function note(text: string | false | undefined): TemplateResult | typeof nothing {
  return text ? html`<p class="note">${text}</p>` : nothing;
}
