import { html, nothing, type TemplateResult } from 'lit';
import { headerButton } from '../controls/buttons.ts';
import { menu } from '../controls/fields.ts';
import { icon } from '../controls/icons.ts';
import { exportButton } from '../export/export-dialog.ts';
import type { Lab } from '../lab/lab.ts';
import { lessonMenu } from '../lessons/menu.ts';
import * as words from '../messages/header.ts';
import { languageNames, languages } from '../messages/message.ts';
import { present, stopPresenting } from '../messages/share.ts';
import { mayOpen, openButton } from '../open/intake.ts';
import { type DatasetName, datasetNames } from '../scenario/datasets.ts';
import { shareButton } from '../share/share-dialog.ts';

function datasetMenu(lab: Lab): TemplateResult {
  const value = lab.data.dataset ?? 'own';
  const options = datasetNames.map((name): [string, string] => [name, lab.say(words.datasets[name])]);
  if (value === 'own') options.unshift([value, lab.say(words.ownData)]);
  const choose = (name: string) => name !== 'own' && lab.chooseDataset(name as DatasetName);
  return menu({ label: lab.say(words.dataset), value, options, choose });
}

function languageMenu(lab: Lab): TemplateResult {
  return html`<span class="language">${icon('language')}${menu({
    label: lab.say(words.language),
    value: lab.language.value,
    options: languages.map((language) => [language, languageNames[language]] as const),
    choose: (language) => {
      lab.language.value = language;
    },
  })}</span>`;
}

function presentButton(lab: Lab): TemplateResult {
  const presenting = lab.presenting.value;
  const toggle = () => {
    lab.presenting.value = !presenting;
  };
  return html`<span class="present">${headerButton(presenting ? 'close' : 'present', lab.say(presenting ? stopPresenting : present), toggle)}</span>`;
}

export function header(lab: Lab): TemplateResult {
  return html`<div class="header row">
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 19c13 0 7-14 20-14" /></svg><span>Logit Lab</span>
    </span>
    ${lab.shows('datasets') && lab.allows('points') ? datasetMenu(lab) : nothing}
    ${mayOpen(lab) ? openButton(lab) : nothing}
    ${lab.shows('lessons') && lab.hostRules.value.lock.length === 0 ? lessonMenu(lab) : nothing}
    <span class="spring"></span>
    ${lab.shows('language') ? languageMenu(lab) : nothing}
    ${lab.shows('export') ? exportButton(lab) : nothing}
    ${lab.shows('present') ? presentButton(lab) : nothing}
    ${lab.shows('share') ? shareButton(lab) : nothing}
  </div>`;
}
