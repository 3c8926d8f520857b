// The dialog that shows how a file was understood, and lets each choice be changed.

import { html, nothing, type TemplateResult } from 'lit';
import { sayCoded } from '../../messages/coded.ts';
import type { Catalogue } from '../../messages/index.ts';
import type { Lab } from '../../state/lab.ts';
import { ENCODINGS } from '../../table/encodings.ts';
import type { Preview } from '../../table/worker.ts';
import { button } from '../../ui/controls/buttons.ts';
import { closeDialog, dialog } from '../../ui/controls/dialog.ts';
import { checkbox, menu, menuField } from '../../ui/controls/fields.ts';
import { count } from '../../ui/text/numbers.ts';
import { scenarioFor } from './accept.ts';
import { intakeOf, stopReading } from './intake.ts';
import type { Reading } from './reading.ts';
import { noteList } from './source.ts';

type Role = keyof Catalogue['open']['roles'];

/** From this many features, it is quicker to start from none. */
const manyFeatures = 6;

const titlesOf = (lab: Lab, { columns }: Preview) =>
  columns.map(({ name }, index) => name || lab.words.open.column({ place: index + 1 }));

/** Columns that hold nothing at all, as beside a trailing separator, are not shown. */
const shownColumns = ({ columns }: Preview) => [...columns.keys()].filter((index) => columns[index].kind !== 'empty');

const same = (values: string[]) => values.map((value) => [value, value] as const);

function roleFields(lab: Lab, reading: Reading, preview: Preview): TemplateResult {
  const { plan, levels, result } = preview;
  const titles = titlesOf(lab, preview);
  const labels: [number | undefined, string][] = shownColumns(preview).map((index) => [index, titles[index]]);
  if (plan.label === undefined) labels.unshift([undefined, '—']);
  const chooseLabel = (label: number | undefined) =>
    reading.chooseRoles({
      label,
      positive: undefined,
      features: reading.roles.features?.filter((j) => j !== label),
      frequency: reading.roles.frequency === label ? false : reading.roles.frequency,
    });
  const positives: (readonly [string | undefined, string])[] = same(levels);
  if (levels.length > 2) positives.unshift([undefined, lab.words.open.allClasses({ count: levels.length })]);
  const guessed = 'classes' in result && result.classes.length === 2 ? result.classes[1] : undefined;
  return html`
    ${menuField({ label: lab.words.open.label, value: plan.label, options: labels, choose: chooseLabel })}
    ${menuField({
      label: lab.words.open.positive,
      value: reading.roles.positive ?? guessed,
      options: positives,
      choose: (positive) => reading.chooseRoles({ positive }),
      disabled: levels.length < 2,
    })}`;
}

function formatFields(lab: Lab, reading: Reading, preview: Preview): TemplateResult {
  const format = { ...preview.format, ...reading.format };
  const choice = (name: 'encoding' | 'sheet' | 'decimal', options: (readonly [string, string])[]) =>
    format[name] === undefined || options.length < 2
      ? nothing
      : menuField({
          label: lab.words.open.formats[name],
          value: format[name],
          options,
          choose: (value) => reading.chooseFormat({ [name]: value }),
        });
  const encodings = [...new Set([...ENCODINGS, format.encoding ?? ''])];
  return html`
    ${choice(
      'encoding',
      encodings.map((name) => [name, name === 'gb18030' ? 'GBK / GB18030' : name.toUpperCase()]),
    )}
    ${choice('sheet', same(preview.sheets))}
    ${choice('decimal', [
      ['.', '1,234.5'],
      [',', '1.234,5'],
    ])}
    ${checkbox(lab.words.open.formats.header, Boolean(format.header), (header) => reading.chooseFormat({ header }))}`;
}

function firstRows(lab: Lab, reading: Reading, preview: Preview): TemplateResult {
  const { plan, columns, head } = preview;
  const [titles, shown] = [titlesOf(lab, preview), shownColumns(preview)];
  // The user's choices lead the worker's answer, so that quick changes build on each other.
  const features = new Set((reading.roles.features ?? plan.features) as number[]);
  const categorical = new Set((reading.roles.categorical ?? []) as number[]);
  const frequency = reading.roles.frequency ?? plan.frequency ?? false;
  const roleOf = (j: number): Role => {
    if (!features.has(j)) return j === frequency ? 'frequency' : 'unused';
    return categorical.has(j) || !columns[j].numeric ? 'category' : 'number';
  };
  const choose = (j: number, role: Role) =>
    reading.chooseRoles({
      label: plan.label,
      features: shown.filter((other) => (other === j ? role === 'number' || role === 'category' : features.has(other))),
      categorical: shown.filter((other) => (other === j ? role === 'category' : categorical.has(other))),
      frequency: role === 'frequency' ? j : frequency !== j && frequency,
    });
  const roleMenu = (j: number) => {
    if (j === plan.label) return html`<b>${lab.words.open.label}</b>`;
    const { numeric, counts } = columns[j];
    const offered = { number: numeric, category: true, frequency: counts, unused: true };
    const roles = (Object.keys(offered) as Role[]).filter((role) => offered[role]);
    const options = roles.map((role) => [role, lab.words.open.roles[role]] as const);
    const label = lab.words.open.useOf({ name: titles[j] });
    return menu({ label, value: roleOf(j), options, choose: (role) => choose(j, role) });
  };
  const look = (j: number) => (j === plan.label ? 'label' : roleOf(j));
  return html`<div class="table-scroll" tabindex="0" role="group" aria-label=${lab.words.open.firstRows}>
    <table class="numbers first-rows">
      <thead>
        <tr>${shown.map((j) => html`<th scope="col" class=${look(j)} title=${titles[j]}>${titles[j]}</th>`)}</tr>
        <tr>${shown.map((j) => html`<td class=${look(j)}>${roleMenu(j)}</td>`)}</tr>
      </thead>
      <tbody>${head.map(({ cells }) => html`<tr>${shown.map((j) => html`<td class=${look(j)}>${cells[j]}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}

export function previewDialog(lab: Lab): TemplateResult | typeof nothing {
  const reading = intakeOf(lab).reading.value;
  if (!reading) return nothing;
  const [preview, progress] = [reading.preview.value, reading.progress.value];
  const result = reading.refusal.value ?? preview?.result;
  const table = result && 'x' in result ? result : undefined;
  const ready = table && preview && progress === null;

  const accept = async (within: HTMLElement) => {
    if (!ready) return;
    reading.progress.value = 0;
    try {
      const scenario = await scenarioFor(
        lab,
        table,
        reading.name,
        preview.columns[preview.plan.label ?? 0].name || 'y',
      );
      if (intakeOf(lab).reading.value === reading) lab.change(scenario);
      closeDialog(within);
    } catch (error) {
      reading.progress.value = null;
      lab.report(error);
    }
  };
  const useNone = () => reading.chooseRoles({ label: preview?.plan.label, features: [] });
  const sizes = table && {
    kept: count(table.y.length),
    rows: count(preview?.plan.frequency === undefined ? (preview?.rows ?? 0) : table.y.length),
    features: table.features.length,
    classes: table.classes.length,
  };

  const body = html`
    ${preview && html`<div class="choices">${roleFields(lab, reading, preview)}${formatFields(lab, reading, preview)}</div>${firstRows(lab, reading, preview)}`}
    ${table && noteList(lab, table.notes)}
    <p role="alert" class="file-refusal">${result && 'code' in result ? sayCoded(lab.words.table.errors, result) : nothing}</p>`;
  const actions = html`
    ${progress === null ? html`<span role="status">${sizes && lab.words.open.summary(sizes)}</span>` : html`<progress aria-label=${lab.words.open.reading} value=${progress || nothing}></progress>`}
    <span class="spring"></span>
    ${preview && preview.plan.features.length >= manyFeatures ? button(lab.words.open.useNone, useNone) : nothing}
    ${button(lab.words.open.cancel, closeDialog)} ${button(lab.words.open.accept, accept, { primary: true, disabled: !ready })}`;
  const closed = () => intakeOf(lab).reading.peek() === reading && stopReading(lab);
  return dialog(lab, { title: reading.name, body, actions, closed, wide: (preview?.columns.length ?? 0) > 5 });
}
