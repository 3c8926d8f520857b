import { html, nothing, type TemplateResult } from 'lit';
import type { DiagnosisCode, Remedy } from '../../../wasm/types/diagnosis.ts';
import type { Lab } from '../../state/lab.ts';
import { lockOn } from '../../state/scenario/parts.ts';
import { addPoints } from '../../state/scenario/points.ts';
import type { LabSettings } from '../../state/scenario/scenario.ts';
import { button } from '../../ui/controls/buttons.ts';
import { describeDiagnosis } from '../../ui/text/describe.ts';
import { count } from '../../ui/text/numbers.ts';
import { describeSettings } from '../../ui/text/settings.ts';

const tones: Record<DiagnosisCode, 'good' | 'warn' | 'bad' | 'plain'> = {
  converged: 'good',
  descending: 'plain',
  alphaTooLarge: 'bad',
  alphaTooSmall: 'warn',
  tooFewIterations: 'warn',
  badlyScaled: 'warn',
  separated: 'good',
  quasiSeparated: 'plain',
  needsMoreTerms: 'warn',
  overfitting: 'warn',
};

function allowed(lab: Lab, { settings, rows }: Remedy): boolean {
  return Object.keys(settings).every((name) => lab.allows(lockOn(name))) && (rows.length === 0 || lab.allows('points'));
}

function remedyButton(lab: Lab, remedy: Remedy): TemplateResult {
  const settings = remedy.settings as Partial<LabSettings>;
  const apply = () => {
    // The diagnosis follows the run on screen, which may itself be behind the scenario.
    if (lab.insights.diagnosis.stale || lab.outcome.stale) return;
    if (remedy.rows.length > 0) lab.changePoints(addPoints(lab.data, remedy.rows), 'remedy');
    lab.changeSettings(settings, 'remedy');
    lab.history.seal();
    lab.playback.toEnd();
    lab.announcement.value = describeSettings(lab, settings);
  };
  const { alpha = 0, iterations = 0, degree = 0 } = settings;
  return button(
    lab.words.diagnosis.remedies[remedy.code]({ alpha: String(alpha), iterations: count(iterations), degree }),
    apply,
  );
}

/** One line on how the run ended, with the buttons that mend it. */
export function diagnosis(lab: Lab): TemplateResult {
  const { value: found, stale, error } = lab.insights.diagnosis;
  const status = lab.outcome.value?.run?.status;
  // Where the optimum cannot be had, the run's own status still can.
  if (error && status) return html`<div class="diagnosis plain"><p>${lab.words.diagnosis.statuses[status]}</p></div>`;
  if (!found) return html`<div class="diagnosis"></div>`;
  return html`<div class="diagnosis ${tones[found.code]} ${stale || lab.outcome.stale ? 'stale' : ''}">
    <p>
      ${describeDiagnosis(lab, found)}
      ${found.remedies.map((remedy) => (allowed(lab, remedy) ? remedyButton(lab, remedy) : nothing))}
    </p>
  </div>`;
}
