import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Verdict } from '../../../wasm/types/scene.ts';
import type { Lab } from '../../state/lab.ts';
import { encoded } from '../../state/scenario/columns.ts';
import { movePoint, pointAt, relabelPoint, removePoints } from '../../state/scenario/points.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { menu } from '../../ui/controls/fields.ts';
import { marker } from '../../ui/controls/icons.ts';
import { changeInSight } from '../../ui/controls/in-sight.ts';
import { numberField } from '../../ui/controls/number-field.ts';
import { count, proportion } from '../../ui/text/numbers.ts';
import { cellOf, descriptionOf, expectedOf, isInput, type ShownColumn } from './columns.ts';
import { kindOf } from './headings.ts';
import { onceOnly } from './once.ts';

const cellName = (lab: Lab, name: string, row: number) => lab.words.data.cell({ name, row: count(row + 1) });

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

function cell(lab: Lab, row: number, column: ShownColumn): TemplateResult {
  const text = cellOf(lab.data, column, row);
  if (isInput(column) && !column.levels) return numberCell(lab, row, column.first);
  if (!isInput(column) || !lab.mayEditPoints)
    return html`<td class="${kindOf(column)} plain" title=${text ?? nothing}>${text}</td>`;
  const { name, first, levels = [] } = column;
  const choose = (level: number) => {
    const to = pointAt(lab.data, row).x;
    to.set(encoded(column, level), first);
    lab.changePoints(movePoint(lab.data, row, to));
  };
  return html`<td>${menu({ label: cellName(lab, name, row), value: levels.indexOf(String(text)), options: [...levels.entries()], choose })}</td>`;
}

function labelCell(lab: Lab, row: number): TemplateResult {
  const { classes, label, y } = lab.data;
  if (!lab.mayEditPoints)
    return html`<td class="label plain" title=${classes[y[row]]}>${marker(lab, y[row])}${classes[y[row]]}</td>`;
  const choose = (chosen: number) => lab.changePoints(relabelPoint(lab.data, row, chosen));
  return html`<td class="label">${menu({ label: cellName(lab, label, row), value: y[row], options: [...classes.entries()], choose })}</td>`;
}

function binCell(lab: Lab, row: number): TemplateResult {
  const remove = () => lab.changePoints(removePoints(lab.data, [row]));
  return html`<td @click=${onceOnly} @keydown=${onceOnly}>${iconButton('trash', lab.words.data.deleteRow({ row: count(row + 1) }), remove)}</td>`;
}

export function cells(lab: Lab, row: number, columns: ShownColumn[], verdict: Verdict | undefined): TemplateResult {
  const { y, classes } = lab.data;
  const words = lab.words.data;
  const wrong = verdict && verdict.predicted !== y[row];
  const heldOut = descriptionOf(lab)?.heldOut?.[row];
  return html`<th scope="row">${count(row + 1)}${heldOut ? html` <span class="note">${words.testRow}</span>` : nothing}</th>
    ${labelCell(lab, row)}${columns.map((column) => cell(lab, row, column))}${lab.mayEditPoints ? binCell(lab, row) : nothing}
    <td class=${wrong ? 'wrong' : ''}>
      ${wrong ? html`<span role="img" aria-label=${words.wrong} title=${words.wrong}>✗</span>` : nothing}
      ${proportion(verdict?.probabilities[classes.length === 2 ? 1 : y[row]] ?? null)}
    </td>`;
}
