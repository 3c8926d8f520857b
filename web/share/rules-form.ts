// The teacher's side of an exercise: the question, what is hidden and locked, and a preview.
import { html, nothing, type TemplateResult } from 'lit';
import { checkbox, field, menuField } from '../controls/fields.ts';
import type { Lab } from '../lab/lab.ts';
import * as header from '../messages/header.ts';
import { languageNames, languages, type Message } from '../messages/message.ts';
import { alpha, iterations, playback } from '../messages/run.ts';
import { more } from '../messages/settings.ts';
import * as words from '../messages/share.ts';
import type { Lockable, Part } from '../scenario/parts.ts';
import { maxQuestionLength } from '../scenario/schema.ts';
import type { Looks } from './recipes.ts';
import { sharingOf } from './sharing.ts';

const { points, ...ownNames } = words.parts;
const settings = { alpha, iterations, settings: more };
const lockNames: Record<Lockable, Message> = { points, ...settings };
/** What gives an exercise away comes first. */
const partNames: Partial<Record<Part, Message>> = {
  ...ownNames,
  ...settings,
  playback,
  datasets: header.dataset,
  share: words.share,
  ...header.tabs,
};

function ticks(lab: Lab, rule: 'hide' | 'lock', names: Partial<Record<string, Message>>): TemplateResult {
  const { scenario, edit } = sharingOf(lab);
  const chosen: readonly string[] = scenario.value.view[rule];
  const tick = ([name, label]: [string, Message?]) =>
    checkbox(lab.say(label as Message), chosen.includes(name), (on) =>
      edit({ [rule]: on ? [...chosen, name] : chosen.filter((other) => other !== name) }),
    );
  return html`<fieldset class="ticks"><legend>${lab.say(rule === 'hide' ? words.hide : words.lock)}</legend>${Object.entries(names).map(tick)}</fieldset>`;
}

function look(lab: Lab, name: keyof Looks, label: Message, options: [string, string][]): TemplateResult {
  const { looks } = sharingOf(lab);
  return menuField({
    label: lab.say(label),
    value: looks.value[name],
    options: [['', lab.say(words.readersOwn)], ...options],
    choose: (value) => {
      looks.value = { ...looks.value, [name]: value };
    },
  });
}

function form(lab: Lab): TemplateResult {
  const { scenario, edit } = sharingOf(lab);
  const typed = (event: Event) => edit({ question: (event.target as HTMLTextAreaElement).value });
  const { question } = scenario.value.view;
  return html`<div class="rules">
    <div class="stack">
      ${field(lab.say(words.question), html`<textarea rows="2" maxlength=${maxQuestionLength} .value=${question} @input=${typed}></textarea>`)}
      ${ticks(lab, 'lock', lockNames)}${ticks(lab, 'hide', partNames)}
    </div>
    <div class="stack">
      <div class="field"><span>${lab.say(words.preview)}</span><div class="preview"><logit-preview inert .teacher=${lab}></logit-preview></div></div>
      <div class="row">
        ${look(
          lab,
          'lang',
          header.language,
          languages.map((tag) => [tag, languageNames[tag]]),
        )}
        ${look(lab, 'theme', words.theme, [
          ['light', lab.say(words.light)],
          ['dark', lab.say(words.dark)],
        ])}
      </div>
    </div>
  </div>`;
}

export function rulesForm(lab: Lab): TemplateResult {
  const { customising } = sharingOf(lab);
  const toggled = (event: Event) => {
    customising.value = (event.target as HTMLDetailsElement).open;
  };
  return html`<details class="more" ?open=${customising.value} @toggle=${toggled}>
    <summary>${lab.say(words.exercise)}</summary>${customising.value ? form(lab) : nothing}
  </details>`;
}
