// The dialog that shows how a file was understood, and lets each choice be changed.

import { html, nothing, type TemplateResult } from 'lit';
import { sayCoded } from '../../messages/coded.ts';
import type { Lab } from '../../state/lab.ts';
import type { Table } from '../../table/types.ts';
import type { Preview } from '../../table/worker.ts';
import { button } from '../../ui/controls/buttons.ts';
import { closeDialog, dialog } from '../../ui/controls/dialog.ts';
import { count } from '../../ui/text/numbers.ts';
import { scenarioFor } from './accept.ts';
import { formatFields, labelField, positiveField, positiveTicks } from './fields.ts';
import { firstRows, isAsking } from './first-rows.ts';
import { intakeOf, stopReading } from './intake.ts';
import { gapOffer, labelQuestion, leaveOut } from './offers.ts';
import { noteList } from './source.ts';

/** From this many features, it is quicker to start from none. */
const manyFeatures = 6;

function summary(lab: Lab, { plan: { outcome }, rows }: Preview, { y, features, classes }: Table): string {
  const isCounted = (outcome.frequency ?? outcome.successes) !== undefined;
  return lab.words.open.summary({
    kept: count(y.length),
    rows: count(isCounted ? y.length : rows),
    features: features.length,
    classes: classes.length,
  });
}

export function previewDialog(lab: Lab): TemplateResult | typeof nothing {
  const reading = intakeOf(lab).reading.value;
  if (!reading) return nothing;
  const [preview, found, progress] = [reading.preview.value, reading.found.value, reading.progress.value];
  const asks = preview !== null && isAsking(preview);
  const result = asks ? undefined : (reading.refusal.value ?? preview?.result);
  const table = result && 'x' in result ? result : undefined;
  const ready = table && progress === null;

  const accept = async (within: HTMLElement) => {
    if (!ready) return;
    reading.progress.value = 0;
    try {
      const scenario = await scenarioFor(lab, table, reading.name, table.label);
      if (intakeOf(lab).reading.value === reading) lab.change(scenario);
      closeDialog(within);
    } catch (error) {
      reading.progress.value = null;
      lab.report(error);
    }
  };

  const body = html`
    ${found && html`<div class="choices">${preview && [labelField(lab, reading, preview), positiveField(lab, reading, preview)]}${formatFields(lab, reading, found)}</div>`}
    ${preview && [positiveTicks(lab, reading, preview), (asks ? labelQuestion : gapOffer)(lab, reading, preview)]}
    <p role="alert" class="file-refusal">${result && 'code' in result ? sayCoded(lab.words.table.errors, result) : nothing}</p>
    ${preview && firstRows(lab, reading, preview)} ${table && noteList(lab, table.notes)}`;
  const features = preview?.plan.features ?? [];
  const actions = html`
    ${progress === null ? html`<span role="status">${preview && table && summary(lab, preview, table)}</span>` : html`<progress aria-label=${lab.words.open.reading} value=${progress || nothing}></progress>`}
    <span class="spring"></span>
    ${features.length >= manyFeatures && !asks ? button(lab.words.open.useNone, () => leaveOut(reading, features)) : nothing}
    ${button(lab.words.open.cancel, closeDialog)} ${button(lab.words.open.accept, accept, { primary: true, disabled: !ready })}`;
  const closed = () => intakeOf(lab).reading.peek() === reading && stopReading(lab);
  return dialog(lab, { title: reading.name, body, actions, closed, wide: (preview?.columns.length ?? 0) > 5 });
}
