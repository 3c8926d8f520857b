import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { closeDialog, dialog } from '../../ui/controls/dialog.ts';
import { courseOf } from './course.ts';
import { inLanguage, type Text } from './lesson.ts';
import { library } from './library.ts';

function entry(
  lab: Lab,
  name: string,
  { title, steps }: { title: Text; steps: unknown[] },
  start: () => unknown,
): TemplateResult {
  const count = steps.length;
  const done = steps.filter((_, step) => courseOf(lab).stepsDone(name).includes(step)).length;
  const choose = (event: Event) => {
    closeDialog(event.target as Element);
    start();
  };
  return html`<li><button type="button" class="button ${done === count ? 'done' : ''}" @click=${choose}>
    <span class="spring">${inLanguage(title, lab.language.value)}</span> <span class="note">${lab.words.lessons.progress({ done, count })}</span>
  </button></li>`;
}

function primer(lab: Lab): TemplateResult {
  return html`<details class="more primer">
    <summary>${lab.words.primer.title}</summary>
    <p>${lab.words.primer.opening}</p>
    <dl>${lab.words.primer.entries.map(([name, meaning]) => html`<dt>${name}</dt><dd>${meaning}</dd>`)}</dl>
  </details>`;
}

function list(lab: Lab): TemplateResult {
  const course = courseOf(lab);
  const imported = course.imported.value;
  const builtIn = Object.entries(library).map(([name, document]) =>
    entry(lab, name, document, () => course.open(document).catch((error) => lab.report(error))),
  );
  return dialog(lab, {
    title: lab.words.lessons.lessons,
    body: html`${primer(lab)}
      <ol class="lesson-list">
        ${builtIn}
        ${imported ? entry(lab, imported.name, imported, () => course.start(imported)) : nothing}
      </ol>
      <p class="note">${lab.words.lessons.workIsKept}</p>`,
    closed: () => {
      course.listOpen.value = false;
    },
  });
}

export function lessonMenu(lab: Lab): TemplateResult {
  const open = () => {
    courseOf(lab).listOpen.value = true;
  };
  return html`${headerButton('lessons', lab.words.lessons.lessons, open)}${courseOf(lab).listOpen.value ? list(lab) : nothing}`;
}
