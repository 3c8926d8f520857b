import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Verdict } from '../../../wasm/types/scene.ts';
import type { Lab } from '../../state/lab.ts';
import { movePoint, pointAt, relabelPoint, removePoints } from '../../state/scenario/points.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { menu } from '../../ui/controls/fields.ts';
import { marker } from '../../ui/controls/icons.ts';
import { changeInSight } from '../../ui/controls/in-sight.ts';
import { numberField } from '../../ui/controls/number-field.ts';
import { breakable } from '../../ui/text/breakable.ts';
import { className } from '../../ui/text/names.ts';
import { count, proportion } from '../../ui/text/numbers.ts';
import { descriptionOf, expectedOf } from './columns.ts';
import { onceOnly } from './once.ts';

const cellName = (lab: Lab, name: string, row: number) => lab.words.data.cell({ name, row: count(row + 1) });

/** `characters` tells how long each feature's numbers are. */
export function headings(lab: Lab, features: number[], characters: number[]): TemplateResult {
  const { data } = lab;
  const heading = (title: string, length = 0) =>
    html`<th scope="col" title=${title} .style=${`--characters:${length};--letters:${title.length}`}>
      <span>${breakable(title.replaceAll('= ', '=\u00a0'))}</span>
    </th>`;
  return html`<th scope="col">#</th>
    ${features.map((feature) => heading(data.features[feature], characters[feature]))}
    ${heading(data.label)}${lab.mayEditPoints ? html`<td></td>` : nothing}
    ${heading(data.classes.length === 2 ? `P(${className(data, 1)})` : lab.words.data.ownProbability)}`;
}

function numberCell(lab: Lab, row: number, feature: number): TemplateResult {
  const { x, y, features, featureCount } = lab.data;
  const set = (value: number) => {
    const to = pointAt(lab.data, row).x.with(feature, value);
    changeInSight(lab, movePoint(lab.data, row, to), to, `cell ${row} ${feature}`);
  };
  const input = numberField({
    ...expectedOf(lab, feature),
    label: cellName(lab, features[feature], row),
    value: x[row * featureCount + feature],
    set,
    readOnly: !lab.mayEditPoints,
  });
  // Once rows have come or gone, text that was left in this cell may belong to another.
  return html`<td>${keyed(`${feature} of ${y.length}`, input)}</td>`;
}

function labelCells(lab: Lab, row: number): TemplateResult {
  const { classes, label, y } = lab.data;
  if (!lab.mayEditPoints) return html`<td class="label">${marker(lab, y[row])}${classes[y[row]]}</td>`;
  const choose = (chosen: number) => lab.changePoints(relabelPoint(lab.data, row, chosen));
  const remove = () => lab.changePoints(removePoints(lab.data, [row]));
  return html`<td>${menu({ label: cellName(lab, label, row), value: y[row], options: [...classes.entries()], choose })}</td>
    <td @click=${onceOnly} @keydown=${onceOnly}>${iconButton('trash', lab.words.data.deleteRow({ row: count(row + 1) }), remove)}</td>`;
}

export function cells(lab: Lab, row: number, features: number[], verdict: Verdict | undefined): TemplateResult {
  const { y, classes } = lab.data;
  const words = lab.words.data;
  const wrong = verdict && verdict.predicted !== y[row];
  const heldOut = descriptionOf(lab)?.heldOut?.[row];
  return html`<th scope="row">${count(row + 1)}${heldOut ? html` <span class="note">${words.testRow}</span>` : nothing}</th>
    ${features.map((feature) => numberCell(lab, row, feature))} ${labelCells(lab, row)}
    <td class=${wrong ? 'wrong' : ''}>
      ${wrong ? html`<span role="img" aria-label=${words.wrong} title=${words.wrong}>✗</span>` : nothing}
      ${proportion(verdict?.probabilities[classes.length === 2 ? 1 : y[row]] ?? null)}
    </td>`;
}
