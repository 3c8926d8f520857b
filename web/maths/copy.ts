import type { TemplateResult } from 'lit';
import type { Worksheet } from '../../wasm/types/maths.ts';
import { copyButton } from '../controls/hand-over.ts';
import { csvLine, decimalMark, type Field } from '../export/csv.ts';
import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/maths.ts';
import type { Message } from '../messages/message.ts';
import { className } from '../text/names.ts';
import { count } from '../text/numbers.ts';
import { symbols } from './formula.ts';
import type { Subject } from './study.ts';

/** About as much as is pasted into a spreadsheet without a wait. Rows beyond it become one line. */
const mostCells = 40_000;

/** A line for each row, with a column of shares for each weight; beneath those columns, the update. */
function cells(lab: Lab, of: Subject, sheet: Worksheet): Field[][] {
  const { problem, terms, binary } = of;
  const { data } = problem;
  const { sign, error, weightText, termText } = symbols(lab, of);
  const scored = binary ? [''] : data.classes.map((_, label) => ` (${className(data, label)})`);
  const inputs = [
    lab.say(words.point),
    data.label,
    ...terms.map((_, j) => termText(j)),
    ...scored.flatMap((name) => ['z', binary ? 'h' : 'P(k)', error].map((output) => output + name)),
  ];
  const beneath = (name: string, values: Float64Array, factor = sign) =>
    values.length > 0 ? [[name, ...inputs.slice(1).map(() => ''), ...values.map((value) => factor * value)]] : [];
  const line = (name: Message, values: Float64Array, factor = 1) => beneath(lab.say(name), values, factor);
  const others = sheet.rowCount - sheet.lines.length;
  const { lambda, penalty, optimizer, standardize } = problem.settings;
  return [
    [...inputs, ...scored.flatMap((name) => terms.map((_, j) => weightText(j) + name))],
    ...sheet.lines.map(({ row, terms, outputs, shares }) => [
      row + 1,
      data.classes[data.y[row]],
      ...terms,
      ...outputs.flatMap(([score, probability, residual]) => [score, probability, sign * residual]),
      ...shares.map((share) => sign * share),
    ]),
    ...(others > 0 ? beneath(lab.say(words.more, { count: count(others) }), sheet.rest) : []),
    ...line(words.sum, sheet.sum, sign),
    ...(lambda > 0 && penalty === 'l2' ? beneath('L2', sheet.fromPenalty) : []),
    ...beneath('G', sheet.gradient),
    ...beneath('v', sheet.firstMoment),
    ...beneath('s', sheet.secondMoment, 1),
    ...(optimizer === 'adam' || optimizer === 'newton' ? beneath('d', sheet.direction) : []),
    ...beneath(
      optimizer === 'newton' ? 't' : 'α',
      sheet.move.map(() => sheet.length),
      1,
    ),
    ...line(words.before, sheet.before),
    ...line(words.move, sheet.move),
    ...(sheet.shrinkage > 0 ? line(words.shrink, sheet.shrink) : []),
    ...line(words.after, sheet.after),
    ...(standardize ? line(words.inDataUnits, sheet.afterInDataUnits) : []),
  ];
}

export function copySheet(lab: Lab, of: Subject): TemplateResult {
  return copyButton(lab, lab.say(words.copy), async () => {
    const { problem, iteration, row, weights, terms } = of;
    const listed = Math.ceil(mostCells / (weights.length + terms.length + 5));
    const sheet = await lab.client.request('worksheet', { ...problem, iteration, row, listed }, { priority: 'run' });
    const finite = (field: Field) => (typeof field === 'number' && !Number.isFinite(field) ? '' : field);
    return cells(lab, of, sheet)
      .map((fields) => csvLine(fields.map(finite), decimalMark(), '\t'))
      .join('');
  });
}
