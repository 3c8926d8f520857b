import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '../../../wasm/types/limits.ts';
import type { Lab, Tool } from '../../state/lab.ts';
import { addClass, clearPoints, removeClass } from '../../state/scenario/points.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { marker } from '../../ui/controls/icons.ts';
import { className } from '../../ui/text/names.ts';

/** Characters in all the names together, up to which a phone has room for the equation above the sliders. */
const shortNames = 12;

function classButton(lab: Lab, label: number): TemplateResult {
  const name = className(lab.data, label);
  const content = html`${marker(lab, label)}<span title=${name}>${name}</span>`;
  if (!lab.allows('points')) return html`<span class="chip">${content}</span>`;
  const choose = () => {
    lab.chosenClass = label;
    if (lab.tool.value === 'erase') lab.tool.value = 'point';
  };
  const pressed = label === lab.chosenClass && lab.tool.value !== 'erase';
  return html`<button type="button" class="chip" aria-pressed=${pressed} @click=${choose}>${content}</button>`;
}

function editingTools(lab: Lab): TemplateResult {
  const { data, chosenClass } = lab;
  const classCount = data.classes.length;
  const toolButton = (tool: Exclude<Tool, 'point'>) => {
    const pressed = lab.tool.value === tool;
    const toggle = () => {
      lab.tool.value = pressed ? 'point' : tool;
    };
    return iconButton(tool, tool === 'brush' ? lab.words.plot.brush : lab.words.plot.erase, toggle, { pressed });
  };
  const add = () => {
    lab.changePoints(addClass(data));
    lab.chosenClass = classCount;
  };
  const remove = () => lab.changePoints(removeClass(data, chosenClass));
  return html`
    ${iconButton('plus', lab.words.plot.addClass, add, { disabled: classCount >= limits.classes })}
    ${classCount > 2 ? iconButton('minus', lab.words.plot.removeClass({ name: className(data, chosenClass) }), remove) : nothing}
    <span class="tools row">
      ${toolButton('brush')}${toolButton('erase')}
      <span class="divider"></span>
      ${iconButton('undo', lab.words.plot.undo, () => lab.undo(), { disabled: !lab.history.previous })}
      ${iconButton('redo', lab.words.plot.redo, () => lab.redo(), { disabled: !lab.history.next })}
      ${iconButton('trash', lab.words.plot.clear, () => lab.changePoints(clearPoints(data)), { disabled: data.y.length === 0 })}
    </span>`;
}

/** The classes, which are also the plot's legend, and the tools for editing points. */
export function toolbar(lab: Lab): TemplateResult {
  const { classes, features, label } = lab.data;
  const crowded = classes.length > 2 || [label, ...classes, ...features].join('').length > shortNames;
  return html`<div class="toolbar row ${crowded ? 'crowded' : ''}" role="group" aria-label=${lab.words.plot.tools}>
    <div class="chips">${lab.data.classes.map((_, label) => classButton(lab, label))}</div>
    ${lab.allows('points') ? editingTools(lab) : nothing}
  </div>`;
}
