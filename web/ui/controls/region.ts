import { html, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { define, View } from './view.ts';

class Region extends View {
  static override properties = { view: { attribute: false } };
  declare view: (lab: Lab) => unknown;

  protected override render(): unknown {
    return this.view(this.lab);
  }
}

define('logit-region', Region);

/** Renders a view that is a plain function by itself, so that a frame of play redraws only what shows the playhead. */
export function region(view: (lab: Lab) => unknown): TemplateResult {
  return html`<logit-region .view=${view}></logit-region>`;
}
