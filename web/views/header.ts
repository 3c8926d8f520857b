import { html, nothing, type TemplateResult } from 'lit';
import { menu } from '../controls/fields.ts';
import { exportButton } from '../export/export-dialog.ts';
import type { Lab } from '../lab/lab.ts';
import { lessonMenu } from '../lessons/menu.ts';
import * as words from '../messages/header.ts';
import { languages } from '../messages/message.ts';
import { mayOpen, openButton } from '../open/intake.ts';
import { type DatasetName, datasetNames } from '../scenario/datasets.ts';

const languageNames = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

function datasetMenu(lab: Lab): TemplateResult {
  const value = lab.data.dataset ?? 'own';
  const options = datasetNames.map((name): [string, string] => [name, lab.say(words.datasets[name])]);
  if (value === 'own') options.unshift([value, lab.say(words.ownData)]);
  const choose = (name: string) => name !== 'own' && lab.chooseDataset(name as DatasetName);
  return menu({ label: lab.say(words.dataset), value, options, choose });
}

function languageMenu(lab: Lab): TemplateResult {
  return html`<span class="language">${menu({
    label: lab.say(words.language),
    value: lab.language.value,
    options: languages.map((language) => [language, languageNames[language]] as const),
    choose: (language) => {
      lab.language.value = language;
    },
  })}</span>`;
}

export function header(lab: Lab): TemplateResult {
  return html`<div class="header row">
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 19c13 0 7-14 20-14" /></svg><span>Logit Lab</span>
    </span>
    ${lab.shows('datasets') && lab.allows('points') ? datasetMenu(lab) : nothing}
    ${mayOpen(lab) ? openButton(lab) : nothing}
    ${lab.shows('lessons') ? lessonMenu(lab) : nothing}
    <span class="spring"></span>
    ${lab.shows('language') ? languageMenu(lab) : nothing}
    ${lab.shows('export') ? exportButton(lab) : nothing}
  </div>`;
}
