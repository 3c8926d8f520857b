// The student's side of a shared scenario: the question, Reset and the answer to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { packLink } from '../../state/documents/link.ts';
import type { Lab } from '../../state/lab.ts';
import { compactForm } from '../../state/scenario/public-form.ts';
import { openingSettings, problemOf } from '../../state/scenario/scenario.ts';
import { button } from '../../ui/controls/buttons.ts';
import { copyButton, saveFile } from '../../ui/controls/hand-over.ts';
import { describeSettings, differences } from '../../ui/text/settings.ts';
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
    result && `${lab.words.run.loss} ${result.loss.at(-1)}`,
    packed
      ? link(readAddress(siteOf(lab).page.value), ['s', packed])
      : `${lab.words.share.tooLarge} (${fileNames.scenario})`,
  ];
  return lines.filter(Boolean).join('\n');
}

function actions(lab: Lab): TemplateResult {
  const reset = () => lab.begin(lab.start.value ?? lab.scenario);
  return html`<div class="exercise-actions row">
    ${lab.shows('reset') ? button(lab.words.share.reset, reset) : nothing}
    ${lab.shows('answer') ? copyButton(lab, lab.words.share.copyAnswer, () => answer(lab)) : nothing}
  </div>`;
}

export function questionBar(lab: Lab): TemplateResult | typeof nothing {
  const { question } = lab.view;
  if (!question.trim()) return nothing;
  return html`<section class="question" aria-label=${lab.words.share.question}>
    <p dir="auto" tabindex="0">${question}</p>${actions(lab)}
  </section>`;
}

const answers = ['diagnosis', 'exact', 'alpha-map'] as const;

/** A link that only shows an example, however trimmed, asks nothing of its reader. */
function isExercise(lab: Lab): boolean {
  return lab.assigned.value && (lab.locks.length > 0 || answers.some((part) => !lab.shows(part)));
}

/** With no question to stand beside, the buttons close the controls. A lesson has its own. */
export function exerciseFoot(lab: Lab): TemplateResult | typeof nothing {
  const wanted = isExercise(lab) && (lab.shows('reset') || lab.shows('answer'));
  return wanted && !lab.view.question.trim() && !lab.guide.value ? actions(lab) : nothing;
}
