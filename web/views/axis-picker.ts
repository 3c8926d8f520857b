import { html, nothing, type TemplateResult } from 'lit';
import { axisMenus } from '../controls/fields.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/plot.ts';
import { firstFew } from '../text/list.ts';
import { termName } from '../text/names.ts';
import { significant } from '../text/numbers.ts';

const mostNamed = 4;

/** With more than two features: which two are on the plot, and where the rest are held. */
export function axisPicker(lab: Lab): TemplateResult | typeof nothing {
  const frame = lab.frame.value;
  if (!frame || frame.outcome.problem.data.featureCount <= 2) return nothing;
  const { features } = frame.outcome.problem.data;
  const { held } = frame.slice;
  const axes = frame.slice.axes as [number, number];
  const choose = (pair: readonly [number, number]) => lab.changeView({ axes: pair, bounds: null });
  const others = [...features.keys()]
    .filter((feature) => !axes.includes(feature))
    .map((feature) => `${termName(features, [feature])}\u00a0=\u00a0${significant(held[feature])}`);
  const values = firstFew(others, mostNamed);
  return html`<div class="axis-picker">
    <div class="row">${axisMenus([lab.say(words.across), lab.say(words.up)], features, axes, choose)}</div>
    <p class="note" title=${others.join(', ')}>${lab.say(words.heldAt, { values })}</p>
  </div>`;
}
