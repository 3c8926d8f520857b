// The student's side of a shared scenario: the question, Reset and the answer to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../controls/buttons.ts';
import { copyButton, saveFile } from '../controls/hand-over.ts';
import type { Lab } from '../lab/lab.ts';
import * as run from '../messages/run.ts';
import * as words from '../messages/share.ts';
import { compactForm } from '../scenario/public-form.ts';
import { openingSettings, problemOf } from '../scenario/scenario.ts';
import { describeSettings, differences } from '../text/settings.ts';
import { packLink } from './link.ts';
import { fileNames, link, readAddress, scenarioFile } from './recipes.ts';
import { siteOf } from './site.ts';

/** The settings, the final loss and a link. The loss is asked for afresh, since the one on screen may lag. */
async function answer(lab: Lab): Promise<string> {
  const { snapshot, data, settings } = lab;
  const { alpha, iterations } = settings;
  const [packed, result] = await Promise.all([
    packLink(compactForm(snapshot)),
    data.y.length > 0 && lab.client.request('run', problemOf(data, settings), { priority: 'run' }),
  ]);
  if (!packed) await saveFile(lab, fileNames.scenario, () => scenarioFile(snapshot));
  const others = differences(lab, settings, [{ ...openingSettings, alpha, iterations }]);
  const lines = [
    snapshot.view.question,
    describeSettings(lab, { alpha, iterations }) + (others && `, ${others}`),
    result && `${lab.say(run.loss)} ${result.loss.at(-1)}`,
    packed
      ? link(readAddress(siteOf(lab).page.value), ['s', packed])
      : `${lab.say(words.tooLarge)} (${fileNames.scenario})`,
  ];
  return lines.filter(Boolean).join('\n');
}

function actions(lab: Lab): TemplateResult {
  const reset = () => lab.begin(lab.start.value ?? lab.scenario);
  return html`<div class="exercise-actions row">
    ${lab.shows('reset') ? button(lab.say(words.reset), reset) : nothing}
    ${lab.shows('answer') ? copyButton(lab, lab.say(words.copyAnswer), () => answer(lab)) : nothing}
  </div>`;
}

export function questionBar(lab: Lab): TemplateResult | typeof nothing {
  const { question } = lab.view;
  if (!question.trim()) return nothing;
  return html`<section class="question" aria-label=${lab.say(words.question)}>
    <p dir="auto" tabindex="0">${question}</p>${actions(lab)}
  </section>`;
}

/** With no question to stand beside, the buttons close the controls. A lesson has its own. */
export function exerciseFoot(lab: Lab): TemplateResult | typeof nothing {
  const wanted = lab.assigned.value && (lab.shows('reset') || lab.shows('answer'));
  return wanted && !lab.view.question.trim() && !lab.course.attempt.value ? actions(lab) : nothing;
}
