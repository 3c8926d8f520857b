import { html, nothing, type TemplateResult } from 'lit';
import type { Catalogue } from '../../messages/index.ts';
import { jsonBlob, jsonText } from '../../state/documents/write.ts';
import type { Lab } from '../../state/lab.ts';
import { button, headerButton } from '../../ui/controls/buttons.ts';
import { dialog } from '../../ui/controls/dialog.ts';
import { field } from '../../ui/controls/fields.ts';
import { copyButton, saveFile } from '../../ui/controls/hand-over.ts';
import { note } from '../../ui/controls/note.ts';
import { courseOf } from '../lessons/index.ts';
import * as recipes from './recipes.ts';
import { rulesForm } from './rules-form.ts';
import { sharingOf } from './sharing.ts';
import { scriptAddress, siteOf } from './site.ts';

const { fileNames, isPublic, readAddress } = recipes;

export function shareButton(lab: Lab): TemplateResult {
  const open = () => {
    lab.playback.rest();
    sharingOf(lab).open.value = true;
  };
  return html`<span class="share">${headerButton('share', lab.words.share.share, open)}</span>`;
}

function saveButton(lab: Lab, label: string, name: string, make: () => Promise<Blob> | string, primary = false) {
  return button(label, () => saveFile(lab, name, make), { primary });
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
  const lessonName = courseOf(lab).attempt.value?.lesson.name;
  const byName = lessonName ? ['lesson', lessonName] : null;

  const advice = html`<p class="note">${lab.words.share.recipes[destination]}</p>`;
  const savePage = (primary: boolean) =>
    saveButton(lab, lab.words.share.savePage, fileNames.page, () => recipes.pageFile(form, looks), primary);
  const copy = (label: string, text: string, primary = true) =>
    sharing.link.stale
      ? button(label, () => {}, { disabled: true, primary })
      : copyButton(lab, label, () => text, primary);
  const box = (label: string, text: string) =>
    html`<textarea class="recipe" readonly rows="3" aria-label=${label} .value=${text}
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
        box(lab.words.share.code, sharing.link.stale ? '' : text),
        files && warning(lab.words.share.beside({ files })),
      ],
      actions: [
        script ? nothing : saveButton(lab, lab.words.share.saveScript, fileNames.script, recipes.scriptFile),
        copy(lab.words.share.copyCode, text),
      ],
    };
  }

  if (packed === null) return { body: warning(lab.words.share.tooLarge), actions: savePage(true) };
  const url = packed ? recipes.link(address, byName ?? ['s', packed], looks) : '';
  const [name, label, text] =
    destination === 'link'
      ? [lab.words.share.link, lab.words.share.copyLink, url]
      : [lab.words.share.code, lab.words.share.copyCode, recipes.frameSnippet(url)];
  const enter = (event: Event) => {
    typed.value = (event.target as HTMLInputElement).value.trim() || null;
  };
  const own = readAddress(page.value);
  const local = !(own && isPublic(own));
  const addressField = field(
    lab.words.share.address,
    html`<input type="text" inputmode="url" spellcheck="false" value=${typed.value ?? ''} placeholder=${local ? 'https://…/index.html' : page.value} @input=${enter} />`,
  );
  return {
    body: html`${reachable ? advice : warning(lab.words.share.notPublic)}${local || guessed.value ? addressField : nothing}${box(name, text)}`,
    actions: html`${reachable ? nothing : savePage(true)}${copy(label, text, !!reachable)}`,
  };
}

export function shareDialog(lab: Lab): TemplateResult | typeof nothing {
  const { open, destination, customising, scenario } = sharingOf(lab);
  if (!open.value) return nothing;
  const choice = (name: keyof Catalogue['share']['destinations']) => {
    const choose = () => {
      destination.value = name;
    };
    return html`<label class="check"><input type="radio" name="destination" .checked=${name === destination.value} @change=${choose} />${lab.words.share.destinations[name]}</label>`;
  };
  const { body, actions } = recipe(lab);
  const lesson = courseOf(lab).attempt.value?.lesson;
  const json = () => (lesson ? jsonBlob(lesson.document, 2) : recipes.scenarioFile(scenario.value));
  // Chromium keeps radio buttons that are in no form, and the whole dialog with them, after they are removed.
  return dialog(lab, {
    title: lesson ? lab.words.share.shareLesson : lab.words.share.share,
    wide: customising.value && !lesson,
    body: html`${lesson ? nothing : rulesForm(lab)}
      <form @submit=${(event: Event) => event.preventDefault()}><fieldset class="destinations">
        <legend>${lab.words.share.where}</legend>${(['link', 'frame', 'element', 'file'] as const).map(choice)}
      </fieldset></form>
      ${body}${note(!lesson && !!lab.data.leftOut?.length && lab.words.share.leftOutStays)}`,
    actions: html`${saveButton(lab, lesson ? lab.words.share.saveLesson : lab.words.share.saveScenario, fileNames.scenario, json)}
      <span class="spring"></span>${actions}`,
    closed: () => {
      open.value = false;
    },
  });
}
