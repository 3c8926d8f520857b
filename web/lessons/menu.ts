import { html, nothing, type TemplateResult } from 'lit';
import { headerButton } from '../controls/buttons.ts';
import { closeDialog, dialog } from '../controls/dialog.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/lessons.ts';
import type { Message } from '../messages/message.ts';
import * as primerWords from '../messages/primer.ts';
import { library } from './library.ts';

function entry(
  lab: Lab,
  name: string,
  { title, steps }: { title: Message; steps: unknown[] },
  start: () => unknown,
): TemplateResult {
  const count = steps.length;
  const done = steps.filter((_, step) => lab.course.stepsDone(name).includes(step)).length;
  const choose = (event: Event) => {
    closeDialog(event.target as Element);
    start();
  };
  return html`<li><button type="button" class="button ${done === count ? 'done' : ''}" @click=${choose}>
    <span class="spring">${lab.say(title)}</span> <span class="note">${lab.say(words.progress, { done, count })}</span>
  </button></li>`;
}

function primer(lab: Lab): TemplateResult {
  return html`<details class="more primer">
    <summary>${lab.say(primerWords.title)}</summary>
    <p>${lab.say(primerWords.opening)}</p>
    <dl>${primerWords.entries.map(([name, meaning]) => html`<dt>${lab.say(name)}</dt><dd>${lab.say(meaning)}</dd>`)}</dl>
  </details>`;
}

function list(lab: Lab): TemplateResult {
  const { course } = lab;
  const imported = course.imported.value;
  const builtIn = Object.entries(library).map(([name, document]) =>
    entry(lab, name, document, () => course.open(document).catch((error) => lab.report(error))),
  );
  return dialog(lab, {
    title: lab.say(words.lessons),
    body: html`${primer(lab)}
      <ol class="lesson-list">
        ${builtIn}
        ${imported ? entry(lab, imported.name, imported, () => course.start(imported)) : nothing}
      </ol>
      <p class="note">${lab.say(words.workIsKept)}</p>`,
    closed: () => {
      course.listOpen.value = false;
    },
  });
}

export function lessonMenu(lab: Lab): TemplateResult {
  const open = () => {
    lab.course.listOpen.value = true;
  };
  return html`${headerButton('lessons', lab.say(words.lessons), open)}${lab.course.listOpen.value ? list(lab) : nothing}`;
}
