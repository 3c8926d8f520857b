import { html, nothing, type TemplateResult } from 'lit';
import { menuField } from '../controls/fields.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/plot.ts';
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
  const options = features.map((name, feature) => [feature, name] as const);
  const picker = (label: string, axis: 0 | 1) => {
    const choose = (feature: number) => {
      const other = feature === axes[1 - axis] ? axes[axis] : axes[1 - axis];
      lab.changeView({ axes: axis === 0 ? [feature, other] : [other, feature], bounds: null });
    };
    return menuField({ label, value: axes[axis], options, choose });
  };
  const others = options
    .filter(([feature]) => !axes.includes(feature))
    .map(([feature]) => `${termName(features, [feature])}\u00a0=\u00a0${significant(held[feature])}`);
  const values = others.slice(0, mostNamed).join(', ') + (others.length > mostNamed ? ', …' : '');
  return html`<div class="axis-picker">
    <div class="row">${picker(lab.say(words.across), 0)}${picker(lab.say(words.up), 1)}</div>
    <p class="note" title=${others.join(', ')}>${lab.say(words.heldAt, { values })}</p>
  </div>`;
}
