// The head of the Data tab's table: names that sort, each column's histogram, and each category's baseline.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Lab } from '../../state/lab.ts';
import { withBaseline } from '../../state/scenario/columns.ts';
import { isTable, withData } from '../../state/scenario/scenario.ts';
import { menu } from '../../ui/controls/fields.ts';
import { breakable } from '../../ui/text/breakable.ts';
import { className } from '../../ui/text/names.ts';
import { isInput, type ShownColumn, titleOf, valuesOf } from './columns.ts';
import { histogram } from './histogram.ts';
import { orderOf, type SortKey } from './order.ts';

const nameOf = (title: string, characters = 0) =>
  html`<span class="name" .style=${`--characters:${characters};--letters:${title.length}`}>${breakable(title.replaceAll('= ', '=\u00a0'))}</span>`;

function sortingHeading(lab: Lab, key: SortKey, title: string, kind: string, characters?: number): TemplateResult {
  const order = orderOf(lab);
  const sort = ['descending', undefined, 'ascending'][order.signOf(key) + 1];
  return html`<th scope="col" class=${kind} aria-sort=${sort ?? nothing}>
    <button type="button" title=${lab.words.data.sortBy({ name: title })} @click=${() => order.turn(key)}>${nameOf(title, characters)}</button>
  </th>`;
}

/** The classes of a column's cells. */
export function kindOf(column: ShownColumn): string {
  if (isInput(column)) return column.levels ? 'words' : '';
  return column.kind === 'number' ? 'left-out' : 'left-out words';
}

/** What stands under a column's histogram. */
function remark(lab: Lab, column: ShownColumn): unknown {
  if (!isInput(column)) return html`<span class="note">${lab.words.open.roles.unused}</span>`;
  const { name, levels, baseline = levels?.[0] } = column;
  const index = lab.data.columns?.findIndex((each) => each.name === name && each.levels === levels) ?? -1;
  if (!levels || index < 0) return nothing;
  return menu({
    label: lab.words.data.baselineOf({ name }),
    value: baseline as string,
    options: levels.map((level) => [level, lab.words.data.against({ level })] as const),
    choose: (level) => lab.change(withData(lab.scenario, withBaseline(lab.data, index, level))),
    disabled: !lab.allows('points'),
  });
}

function summaries(lab: Lab, columns: ShownColumn[]): TemplateResult {
  const { data } = lab;
  const drawn = (values: () => Float64Array | null, levels?: readonly string[], title?: string) =>
    guard([data, lab.palette.value, lab.words, title], () => histogram(lab, values(), levels));
  const summary = (column: ShownColumn) =>
    html`<td class=${kindOf(column)}>${drawn(() => valuesOf(data, column), 'levels' in column ? column.levels : undefined, titleOf(lab, column))}${remark(lab, column)}</td>`;
  return html`<tr class="summaries">
    <td></td><td class="label">${drawn(() => new Float64Array(data.y), data.classes)}</td>
    ${columns.map(summary)}${lab.mayEditPoints ? html`<td></td>` : nothing}<td></td>
  </tr>`;
}

/** `characters` tells how long each column's cells are. */
export function headings(lab: Lab, columns: ShownColumn[], characters: number[]): TemplateResult {
  const { data } = lab;
  const heading = (column: ShownColumn, at: number) =>
    sortingHeading(lab, titleOf(lab, column), titleOf(lab, column), kindOf(column), characters[at]);
  return html`<tr aria-rowindex="1">
      <th scope="col">#</th>${sortingHeading(lab, null, data.label, 'label')}${columns.map(heading)}
      ${lab.mayEditPoints ? html`<td></td>` : nothing}
      <th scope="col">${nameOf(data.classes.length === 2 ? `P(${className(data, 1)})` : lab.words.data.ownProbability)}</th>
    </tr>
    ${isTable(data) ? summaries(lab, columns) : nothing}`;
}
