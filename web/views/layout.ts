import { html, nothing, type TemplateResult } from 'lit';
import { notice } from '../controls/notice.ts';
import { exportDialog } from '../export/export-dialog.ts';
import type { Lab } from '../lab/lab.ts';
import '../lessons/card.ts';
import { describeError } from '../messages/errors.ts';
import { dropCue } from '../open/intake.ts';
import { previewDialog } from '../open/preview.ts';
import { sourceLine } from '../open/source.ts';
import { openTab, panel, shownTabs, tabBar } from '../panels/tabs.ts';
import '../plot/data-plot.ts';
import { handOver } from '../controls/hand-over.ts';
import type { Part } from '../scenario/parts.ts';
import { exerciseFoot, questionBar } from '../share/exercise.ts';
import { shareDialog } from '../share/share-dialog.ts';
import { axisPicker } from './axis-picker.ts';
import { diagnosis } from './diagnosis.ts';
import { equation } from './equation.ts';
import { header } from './header.ts';
import './loss-chart.ts';
import { moreSettings } from './more-settings.ts';
import './narrator.ts';
import { region } from '../controls/region.ts';
import { pinLegend } from './pins.ts';
import { rates } from './rates.ts';
import { toolbar } from './toolbar.ts';
import { progress, readout, transport } from './transport.ts';

/** Where each part of the playground stands. The stylesheet folds it to fit the container. */
export function layout(lab: Lab): TemplateResult {
  const unsupported = lab.unsupported.value;
  if (unsupported)
    return html`<p class="unsupported" role="alert">${describeError(lab.language.value, unsupported)}</p>`;
  const part = (name: Part, view: (lab: Lab) => unknown) => (lab.shows(name) ? region(view) : nothing);
  const tab = openTab(lab);
  const inLesson = lab.course.attempt.value !== null;
  const fillsColumn = inLesson || lab.shows('loss');
  // With little left beside the plot, the controls go beneath it and the plot takes the width.
  const beside =
    fillsColumn ||
    lab.shows('settings') ||
    shownTabs(lab).length > 0 ||
    (lab.shows('diagnosis') && lab.shows('iterations'));
  const bare = !lab.shows('plot') || !beside;
  return html`
    ${part('header', header)}
    ${region(questionBar)}
    <div class="main ${bare ? 'bare' : ''} ${tab && fillsColumn ? 'with-panel' : ''}">
      ${region(progress)}
      ${
        lab.shows('plot')
          ? html`<div class="stage">
              ${part('tools', toolbar)}<logit-plot></logit-plot>${region(axisPicker)}${part('equation', equation)}
              ${region(sourceLine)}
            </div>`
          : nothing
      }
      <div class="side">
        <div class="controls">
          ${inLesson ? html`<logit-lesson></logit-lesson>` : nothing}
          ${region(rates)} ${part('settings', moreSettings)}
          ${lab.shows('loss') ? html`<logit-loss></logit-loss>` : nothing}
          ${region(pinLegend)} ${part('playback', transport)} ${part('readout', readout)} ${part('diagnosis', diagnosis)}
          ${region(exerciseFoot)} ${region(tabBar)}
        </div>
        ${tab ? panel(lab, tab) : nothing}
      </div>
    </div>
    ${region(notice)}
    ${region(dropCue)}${region(previewDialog)}${region(exportDialog)}
    ${region(shareDialog)}
    ${region(handOver)}
    <logit-narrator class="unseen"></logit-narrator>`;
}
