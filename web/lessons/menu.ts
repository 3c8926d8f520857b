import { html, nothing, type TemplateResult } from 'lit';
import { headerButton } from '../controls/buttons.ts';
import { closeDialog, dialog } from '../controls/dialog.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/lessons.ts';
import type { Message } from '../messages/message.ts';
import { library } from './library.ts';

function entry(lab: Lab, title: Message, count: number, document: object, start: () => unknown): TemplateResult {
  const done = lab.course.stepsDone(document).length;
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
  const builtIn = Object.values(library).map((document) =>
    entry(lab, document.title, document.steps.length, document, () =>
      course.open(document).catch((error) => lab.report(error)),
    ),
  );
  return dialog(lab, {
    title: lab.say(words.lessons),
    body: html`<p class="note">${lab.say(words.workIsKept)}</p>
      <ol class="lesson-list">
        ${builtIn}
        ${imported ? entry(lab, imported.title, imported.steps.length, imported.document, () => course.start(imported)) : nothing}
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
