import { html, nothing, type TemplateResult } from 'lit';
import { button, headerButton } from '../controls/buttons.ts';
import { dialog } from '../controls/dialog.ts';
import { field } from '../controls/fields.ts';
import { copyButton, saveFile } from '../controls/hand-over.ts';
import type { Lab } from '../lab/lab.ts';
import type { Message } from '../messages/message.ts';
import * as words from '../messages/share.ts';
import * as recipes from './recipes.ts';
import { rulesForm } from './rules-form.ts';
import { sharingOf } from './sharing.ts';
import { scriptAddress, siteOf } from './site.ts';
import { jsonBlob, jsonText } from './write.ts';

const { fileNames, isPublic, readAddress } = recipes;

export function shareButton(lab: Lab): TemplateResult {
  const open = () => {
    lab.playback.rest();
    sharingOf(lab).open.value = true;
  };
  return html`<span class="share">${headerButton('share', lab.say(words.share), open)}</span>`;
}

function saveButton(lab: Lab, label: Message, name: string, make: () => Promise<Blob> | string, primary = false) {
  return button(lab.say(label), () => saveFile(lab, name, make), { primary });
}

const warning = (text: string) => html`<p class="caution" role="status">${text}</p>`;

/** The one recipe that fits the destination, and its buttons. */
function recipe(lab: Lab): { body: unknown; actions: unknown } {
  const sharing = sharingOf(lab);
  const [destination, form, looks] = [sharing.destination.value, sharing.form.value, sharing.looks.value];
  const { page, guessed, typed } = siteOf(lab);
  const address = readAddress(typed.value ?? page.value);
  const reachable = address && isPublic(address) ? address : null;
  const packed = sharing.link.value?.packed;
  const lessonName = lab.course.attempt.value?.lesson.name;
  const byName = lessonName ? ['lesson', lessonName] : null;

  const advice = html`<p class="note">${lab.say(words.recipes[destination])}</p>`;
  const savePage = (primary: boolean) =>
    saveButton(lab, words.savePage, fileNames.page, () => recipes.pageFile(form, looks), primary);
  const copy = (label: Message, text: string, primary = true) =>
    sharing.link.stale
      ? button(lab.say(label), () => {}, { disabled: true, primary })
      : copyButton(lab, lab.say(label), () => text, primary);
  const box = (label: Message, text: string) =>
    html`<textarea class="recipe" readonly rows="3" aria-label=${lab.say(label)} .value=${text}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;

  if (destination === 'file') return { body: advice, actions: savePage(true) };

  if (destination === 'element') {
    const script = recipes.publicScript(scriptAddress, reachable);
    const files = [script ? [] : fileNames.script, packed === null ? fileNames.scenario : []].flat().join(', ');
    const content = packed && !sharing.link.stale ? ['scenario', jsonText(form)] : ['src', fileNames.scenario];
    const text = recipes.elementSnippet(script || fileNames.script, byName ?? content, reachable, looks);
    return {
      body: [
        advice,
        box(words.code, sharing.link.stale ? '' : text),
        files && warning(lab.say(words.beside, { files })),
      ],
      actions: [
        script ? nothing : saveButton(lab, words.saveScript, fileNames.script, recipes.scriptFile),
        copy(words.copyCode, text),
      ],
    };
  }

  if (packed === null) return { body: warning(lab.say(words.tooLarge)), actions: savePage(true) };
  const url = packed ? recipes.link(address, byName ?? ['s', packed], looks) : '';
  const [name, label, text] =
    destination === 'link'
      ? [words.link, words.copyLink, url]
      : [words.code, words.copyCode, recipes.frameSnippet(url)];
  const enter = (event: Event) => {
    typed.value = (event.target as HTMLInputElement).value.trim() || null;
  };
  const own = readAddress(page.value);
  const local = !(own && isPublic(own));
  const addressField = field(
    lab.say(words.address),
    html`<input type="text" inputmode="url" spellcheck="false" value=${typed.value ?? ''} placeholder=${local ? 'https://…/index.html' : page.value} @input=${enter} />`,
  );
  return {
    body: html`${reachable ? advice : warning(lab.say(words.notPublic))}${local || guessed.value ? addressField : nothing}${box(name, text)}`,
    actions: html`${reachable ? nothing : savePage(true)}${copy(label, text, !!reachable)}`,
  };
}

export function shareDialog(lab: Lab): TemplateResult | typeof nothing {
  const { open, destination, customising, scenario } = sharingOf(lab);
  if (!open.value) return nothing;
  const choice = (name: keyof typeof words.destinations) => {
    const choose = () => {
      destination.value = name;
    };
    return html`<label class="check"><input type="radio" name="destination" .checked=${name === destination.value} @change=${choose} />${lab.say(words.destinations[name])}</label>`;
  };
  const { body, actions } = recipe(lab);
  const lesson = lab.course.attempt.value?.lesson;
  const json = () => (lesson ? jsonBlob(lesson.document, 2) : recipes.scenarioFile(scenario.value));
  // Chromium keeps radio buttons that are in no form, and the whole dialog with them, after they are removed.
  return dialog(lab, {
    title: lab.say(lesson ? words.shareLesson : words.share),
    wide: customising.value && !lesson,
    body: html`${lesson ? nothing : rulesForm(lab)}
      <form @submit=${(event: Event) => event.preventDefault()}><fieldset class="destinations">
        <legend>${lab.say(words.where)}</legend>${(['link', 'frame', 'element', 'file'] as const).map(choice)}
      </fieldset></form>
      ${body}`,
    actions: html`${saveButton(lab, lesson ? words.saveLesson : words.saveScenario, fileNames.scenario, json)}
      <span class="spring"></span>${actions}`,
    closed: () => {
      open.value = false;
    },
  });
}
