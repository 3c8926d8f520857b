import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '../../../wasm/types/limits.ts';
import type { Lab, Tool } from '../../state/lab.ts';
import { addClass, clearPoints, removeClass } from '../../state/scenario/points.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { classTag } from '../../ui/controls/icons.ts';
import { className } from '../../ui/text/names.ts';
import { showOwnSlice } from './picture-picker.ts';
import { editSwitch } from './table-switch.ts';

/** Characters in all the names together, up to which a phone has room for the equation above the sliders. */
const shortNames = 12;

function classButton(lab: Lab, label: number): TemplateResult {
  const name = className(lab.data, label);
  const content = classTag(lab, label);
  // Of several classes, the chosen one is also the one whose equation is shown.
  const choosable = lab.mayEditPoints || lab.data.classes.length > 2;
  if (!choosable) return html`<span class="chip">${content}</span>`;
  const choose = () => {
    lab.chosenClass = label;
    if (lab.tool.value === 'erase') lab.tool.value = 'point';
  };
  const pressed = label === lab.chosenClass && lab.tool.value !== 'erase';
  return html`<button type="button" class="chip" aria-label=${name} aria-pressed=${pressed} @click=${choose}>${content}</button>`;
}

function classTools(lab: Lab): TemplateResult {
  const { data, chosenClass } = lab;
  const classCount = data.classes.length;
  const add = () => {
    lab.changePoints(addClass(data));
    lab.chosenClass = classCount;
  };
  const remove = () => lab.changePoints(removeClass(data, chosenClass));
  return html`
    ${iconButton('plus', lab.words.plot.addClass, add, { disabled: classCount >= limits.classes })}
    ${classCount > 2 ? iconButton('minus', lab.words.plot.removeClass({ name: className(data, chosenClass) }), remove) : nothing}`;
}

function toolButton(lab: Lab, tool: Exclude<Tool, 'point'>): TemplateResult {
  const pressed = lab.tool.value === tool;
  const toggle = () => {
    lab.tool.value = pressed ? 'point' : tool;
  };
  return iconButton(tool, lab.words.plot[tool], toggle, { pressed });
}

/** Undo and redo serve the settings too, so a table that is read-only keeps them. */
function tools(lab: Lab): TemplateResult {
  const { data, mayEditPoints } = lab;
  const clear = () => lab.changePoints(clearPoints(data));
  return html`<span class="tools row">
    ${mayEditPoints && lab.viewport.isOwn.value ? html`${toolButton(lab, 'brush')}${toolButton(lab, 'erase')}<span class="divider"></span>` : nothing}
    ${iconButton('undo', lab.words.plot.undo, () => lab.undo(), { disabled: !lab.history.previous })}
    ${iconButton('redo', lab.words.plot.redo, () => lab.redo(), { disabled: !lab.history.next })}
    ${mayEditPoints ? iconButton('trash', lab.words.plot.clear, clear, { disabled: data.y.length === 0 }) : nothing}
    ${editSwitch(lab, () => showOwnSlice(lab))}
  </span>`;
}

/** The classes, which are also the plot's legend, and the tools for editing points. */
export function toolbar(lab: Lab): TemplateResult {
  const { classes, features, label } = lab.data;
  const crowded = classes.length > 2 || [label, ...classes, ...features].join('').length > shortNames;
  return html`<div class="toolbar row ${crowded ? 'crowded' : ''}" role="group" aria-label=${lab.words.plot.tools}>
    <div class="chips">${lab.data.classes.map((_, label) => classButton(lab, label))}</div>
    ${lab.mayEditPoints ? classTools(lab) : nothing}
    ${lab.allows('points') ? tools(lab) : nothing}
  </div>`;
}
