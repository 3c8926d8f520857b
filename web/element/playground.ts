import { SignalWatcher } from '@lit-labs/preact-signals';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { provideLab } from '../controls/view.ts';
import type { Lab } from '../lab/lab.ts';
import { layout } from '../views/layout.ts';

const sheets = import.meta.glob<string>('../styles/*.css', { query: '?inline', import: 'default', eager: true });

/** Draws a `Lab` behind a shadow root. */
export function playground(root: ShadowRoot, lab: Lab): TemplateResult {
  provideLab(root, lab);
  const { theme, scheme } = lab.palette.value;
  const colours = Object.entries(theme).map(([name, colour]) => `--${name}:${colour};`);
  return html`<div class="frame" .style=${`--magnification:${lab.magnification.value}`}>
    <div class="lab" lang=${lab.language.value} .style=${`${colours.join('')}color-scheme:${scheme}`}>${layout(lab)}</div>
  </div>`;
}

export class Styled extends SignalWatcher(LitElement) {
  static override styles = unsafeCSS(Object.values(sheets).join(''));
}
