import { html, nothing, type TemplateResult } from 'lit';
import { headerButton } from '../controls/buttons.ts';
import { closeDialog, dialog } from '../controls/dialog.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/lessons.ts';
import type { Message } from '../messages/message.ts';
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

function list(lab: Lab): TemplateResult {
  const { course } = lab;
  const imported = course.imported.value;
  const builtIn = Object.entries(library).map(([name, document]) =>
    entry(lab, name, document, () => course.open(document).catch((error) => lab.report(error))),
  );
  return dialog(lab, {
    title: lab.say(words.lessons),
    body: html`<p class="note">${lab.say(words.workIsKept)}</p>
      <ol class="lesson-list">
        ${builtIn}
        ${imported ? entry(lab, imported.name, imported, () => course.start(imported)) : nothing}
      </ol>`,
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
