import { html, type TemplateResult } from 'lit';
import type { Lab } from '../state/lab.ts';
import { provideLab } from '../ui/controls/view.ts';
import { layout } from './layout.ts';

/** Draws a `Lab` behind a shadow root. */
export function playground(root: ShadowRoot, lab: Lab): TemplateResult {
  provideLab(root, lab);
  const { theme, scheme } = lab.palette.value;
  const colours = Object.entries(theme).map(([name, colour]) => `--${name}:${colour};`);
  return html`<div class="frame" .style=${`--magnification:${lab.magnification.value}`}>
    <div class="lab" lang=${lab.language.value} .style=${`${colours.join('')}color-scheme:${scheme}`}>${layout(lab)}</div>
  </div>`;
}
