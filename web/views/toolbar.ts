import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '../../wasm/types/limits.ts';
import { iconButton } from '../controls/buttons.ts';
import { marker } from '../controls/icons.ts';
import type { Lab, Tool } from '../lab/lab.ts';
import * as words from '../messages/plot.ts';
import { addClass, clearPoints, removeClass } from '../scenario/points.ts';
import { className } from '../text/names.ts';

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
    return iconButton(tool, lab.say(tool === 'brush' ? words.brush : words.erase), toggle, { pressed });
  };
  const add = () => {
    lab.changePoints(addClass(data));
    lab.chosenClass = classCount;
  };
  const remove = () => lab.changePoints(removeClass(data, chosenClass));
  return html`
    ${iconButton('plus', lab.say(words.addClass), add, { disabled: classCount >= limits.classes })}
    ${classCount > 2 ? iconButton('minus', lab.say(words.removeClass, { name: className(data, chosenClass) }), remove) : nothing}
    <span class="tools row">
      ${toolButton('brush')}${toolButton('erase')}
      <span class="divider"></span>
      ${iconButton('undo', lab.say(words.undo), () => lab.undo(), { disabled: !lab.history.previous })}
      ${iconButton('redo', lab.say(words.redo), () => lab.redo(), { disabled: !lab.history.next })}
      ${iconButton('trash', lab.say(words.clear), () => lab.changePoints(clearPoints(data)), { disabled: data.y.length === 0 })}
    </span>`;
}

/** The classes, which are also the plot's legend, and the tools for editing points. */
export function toolbar(lab: Lab): TemplateResult {
  const { classes, features, label } = lab.data;
  const crowded = classes.length > 2 || [label, ...classes, ...features].join('').length > shortNames;
  return html`<div class="toolbar row ${crowded ? 'crowded' : ''}" role="group" aria-label=${lab.say(words.tools)}>
    <div class="chips">${lab.data.classes.map((_, label) => classButton(lab, label))}</div>
    ${lab.allows('points') ? editingTools(lab) : nothing}
  </div>`;
}
