import { html, nothing, type TemplateResult } from 'lit';
import { firstFew } from '../../messages/list.ts';
import type { Lab } from '../../state/lab.ts';
import { axisMenus } from '../../ui/controls/fields.ts';
import { asFactor } from '../../ui/text/names.ts';
import { significant } from '../../ui/text/numbers.ts';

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
    .map((feature) => `${asFactor(features[feature])}\u00a0=\u00a0${significant(held[feature])}`);
  const values = firstFew(others, mostNamed);
  return html`<div class="axis-picker">
    <div class="row">${axisMenus([lab.words.plot.across, lab.words.plot.up], features, axes, choose)}</div>
    <p class="note" title=${others.join(', ')}>${lab.words.plot.heldAt({ values })}</p>
  </div>`;
}
