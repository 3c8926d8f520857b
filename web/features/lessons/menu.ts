import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { shelfOf } from '../../state/storage/shelf.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { closeDialog, dialog } from '../../ui/controls/dialog.ts';
import { courseOf } from './course.ts';
import { inLanguage, type Text } from './lesson.ts';
import { library } from './library.ts';
import { keyOf } from './progress.ts';

function entry(lab: Lab, key: string, title: string, count: number): TemplateResult {
  const course = courseOf(lab);
  const done = course.stepsDone(key).filter((step) => step < count).length;
  const choose = (event: Event) => {
    closeDialog(event.target as Element);
    course.openKept(key).catch((error) => lab.report(error));
  };
  return html`<li><button type="button" class="button ${done === count ? 'done' : ''}" @click=${choose}>
    <span class="spring">${title}</span> <span class="note">${lab.words.lessons.progress({ done, count })}</span>
  </button></li>`;
}

/** The built-in lessons, then the teachers' that are kept. Where nothing is kept, the last that was opened. */
function entries(lab: Lab): TemplateResult[] {
  const written = (key: string, { title, steps }: { title: Text; steps: unknown[] }) =>
    entry(lab, key, inLanguage(title, lab.language.value), steps.length);
  const imported = courseOf(lab).imported.value;
  const { listed, records } = shelfOf(lab);
  const isUnkept = imported && !records.value.some(({ key }) => key === keyOf(imported));
  return [
    ...Object.entries(library).map(([name, document]) => written(name, document)),
    ...(isUnkept ? [written(keyOf(imported), imported)] : []),
    ...listed.flatMap(({ key, name, summary }) =>
      summary.kind === 'lesson' ? entry(lab, key, name ?? summary.title, summary.steps) : [],
    ),
  ];
}

function list(lab: Lab): TemplateResult {
  const course = courseOf(lab);
  return dialog(lab, {
    title: lab.words.lessons.lessons,
    body: html`<ol class="lesson-list">${entries(lab)}</ol>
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
