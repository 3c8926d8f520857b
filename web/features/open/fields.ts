// The menus above the preview's rows: what is predicted, and how the file is read.
import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { ENCODINGS } from '../../table/encodings.ts';
import type { Found, Preview } from '../../table/worker.ts';
import { checkbox, menuField } from '../../ui/controls/fields.ts';
import { isAsking, shownColumns, titlesOf } from './first-rows.ts';
import { columnsWith, type Picks, withLabel } from './picks.ts';
import type { Reading } from './reading.ts';

export function labelField(lab: Lab, reading: Reading, preview: Preview): TemplateResult {
  const [{ plan }, picks, titles] = [preview, reading.picks.value, titlesOf(lab, preview)];
  const successes = plan.outcome.successes ?? columnsWith(picks, 'successes').at(0);
  const isCounted = plan.outcome.successes !== undefined;
  const value = isCounted ? 'counts' : isAsking(preview) ? undefined : plan.outcome.label;
  const options: [Picks['label'], string][] = shownColumns(preview).map((j) => [j, titles[j]]);
  if (successes !== undefined) options.unshift(['counts', lab.words.open.countsOf({ name: titles[successes] })]);
  if (value === undefined) options.unshift([undefined, '—']);
  const choose = (label: Picks['label']) => reading.pick(withLabel(picks, plan, label));
  return menuField({ label: lab.words.open.label, value, options, choose });
}

/** The label's positive values as picked or guessed, and the way to pick others. */
function positivesOf(reading: Reading, { plan, result, levels }: Preview) {
  const picks = reading.picks.value;
  const label = plan.outcome.label ?? -1;
  const guessed = 'classes' in result && levels.length === 2 ? [result.classes[1]] : [];
  const pick = (values: readonly string[]) =>
    reading.pick({
      ...picks,
      label,
      positives: { ...picks.positives, [label]: values.length > 0 ? values : undefined },
    });
  return { positives: picks.positives[label] ?? guessed, pick };
}

export function positiveField(lab: Lab, reading: Reading, preview: Preview): TemplateResult | typeof nothing {
  const { levels, plan, columns } = preview;
  if (levels.length < 2 || isAsking(preview)) return nothing;
  const { positives, pick } = positivesOf(reading, preview);
  const sets: [readonly string[], string][] = levels.map((level) => [[level], level]);
  if (levels.length > 2) sets.unshift([[], lab.words.open.allClasses({ count: levels.length })]);
  if (columns[plan.outcome.label ?? -1].numeric) {
    for (let from = 1; from < levels.length - 1; from++)
      sets.push([levels.slice(from), lab.words.open.andUp({ value: levels[from] })]);
  }
  const keyOf = (values: readonly string[]) => values.join('\n');
  if (!sets.some(([values]) => keyOf(values) === keyOf(positives))) sets.push([positives, positives.join(', ')]);
  return menuField({
    label: lab.words.open.positive,
    value: keyOf(positives),
    options: sets.map(([values, text]) => [keyOf(values), text] as const),
    choose: (key) => pick(key.split('\n').filter(Boolean)),
  });
}

/** Once one of many values is positive, others can join it. */
export function positiveTicks(lab: Lab, reading: Reading, preview: Preview): TemplateResult | typeof nothing {
  const { levels } = preview;
  const { positives, pick } = positivesOf(reading, preview);
  if (levels.length <= 2 || positives.length === 0) return nothing;
  const tick = (level: string) =>
    checkbox(level, positives.includes(level), (on) =>
      pick(levels.filter((each) => (each === level ? on : positives.includes(each)))),
    );
  return html`<div class="positives row wrap" role="group" aria-label=${lab.words.open.positives}>
    <span class="note">${lab.words.open.positives}</span>${levels.map(tick)}
  </div>`;
}

export function formatFields(lab: Lab, reading: Reading, found: Found): TemplateResult {
  const format = { header: true, ...found.format, ...reading.format };
  const words = lab.words.open.formats;
  const choice = (name: 'encoding' | 'sheet' | 'decimal', options: (readonly [string, string])[]) =>
    format[name] === undefined || options.length < 2
      ? nothing
      : menuField({
          label: words[name],
          value: format[name],
          options,
          choose: (value) => reading.chooseFormat({ [name]: value }),
        });
  const tick = (name: 'header' | 'sideways') =>
    format[name] === undefined
      ? nothing
      : checkbox(words[name], format[name], (on) => reading.chooseFormat({ [name]: on }));
  const encodings = ENCODINGS.map((name) => [name, name === 'gb18030' ? 'GBK / GB18030' : name.toUpperCase()] as const);
  const sheets = found.sheets.map((name) => [name, name] as const);
  const marks = Object.entries({ '.': '1,234.5', ',': '1.234,5' });
  return html`${choice('encoding', encodings)}${choice('sheet', sheets)}${choice('decimal', marks)}${tick('header')}${tick('sideways')}`;
}
