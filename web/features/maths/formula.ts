// What the sections write formulas with. tex`…` becomes MathML when the page is built.

import { html, mathml, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { weightSymbol } from '../../ui/text/names.ts';
import { significant, toDigits } from '../../ui/text/numbers.ts';
import { type Spot, type Subject, studyOf } from './study.ts';

export type Format = (value: number) => string;

/** Four digits, with no zeros after a number that is exact. */
export const digits: Format = (value) => {
  const text = significant(value, 4);
  return toDigits(value, 4) === value ? text.replace(/(\.\d*?)0+(e|$)/, '$1$2').replace(/\.(e|$)/, '$1') : text;
};

/** One number of decimals for values that are to be added: enough to show `least` to three digits, if that fits. */
export function aligned(values: number[], least = Number.POSITIVE_INFINITY): Format {
  const power = (value: number) => Math.floor(Math.log10(value));
  const largest = Math.max(...values.map(Math.abs));
  if (!(largest < 1e7 && largest > 1e-4)) return digits;
  const places = Math.min(
    Math.max(4 - power(largest), least > 0 ? 2 - power(least) : 0, 0),
    7 - Math.max(0, power(largest)),
  );
  return (value) =>
    value
      .toFixed(places)
      .replace(/^-(?=[0.]*$)/, '')
      .replace('-', '−');
}

export function number(value: number, format = digits): TemplateResult {
  const [lead, power] = (
    Math.abs(value) === Number.POSITIVE_INFINITY ? `${value < 0 ? '−' : ''}∞` : format(value)
  ).split('e');
  return power ? tex`${mathml`<mn>${lead}</mn>`}{\cdot}10^{${mathml`<mn>${power}</mn>`}}` : mathml`<mn>${lead}</mn>`;
}

/** A number after an operator or under a power, in brackets where it could be misread. */
export function factor(value: number, format = digits): TemplateResult {
  return /[−e]/.test(format(value)) ? tex`(${number(value, format)})` : number(value, format);
}

export function fraction(top: TemplateResult, bottom: TemplateResult): TemplateResult {
  return tex`\frac${top}${bottom}`;
}

export const plus = (sign: number) => (sign < 0 ? '−' : '+');

function operator(symbol: string): TemplateResult {
  return mathml`<mo form="infix">${symbol}</mo>`;
}

/** The strut makes a line as tall with brackets as without. */
function math(content: TemplateResult): TemplateResult {
  return html`<math displaystyle="true">${content}<mspace height="0.75em" depth="0.25em"></mspace></math>`;
}

/** A listener that lights a place on the plot, or none. */
export function lighting(lab: Lab, spot: Spot | null): () => void {
  return () => {
    studyOf(lab).spot.value = spot;
  };
}

/** A number is written with `digits`, and a string is a caption. */
type Line = TemplateResult | number | string;

/** A piece after the first: an operator, what follows it, and its place on the plot with any lines to go beneath. */
export type Piece = readonly [operator: string, content: TemplateResult | number, spot?: Spot, ...beneath: Line[]];

function written(line: Line): TemplateResult {
  if (typeof line === 'string') return html`<small title=${line}>${line}</small>`;
  return math(typeof line === 'number' ? number(line) : line);
}

/** A formula that may break between its pieces, since MathML by itself never wraps. */
export function formula(lab: Lab, first: TemplateResult | null, ...pieces: (Piece | false)[]): TemplateResult {
  const off = lighting(lab, null);
  const piece = ([symbol, content, spot, ...beneath]: Piece) => {
    const on = spot && lighting(lab, spot);
    const term = html`<span class="term" tabindex="0" @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}>
      ${[content, ...beneath].map(written)}
    </span>`;
    return html`<span>${symbol && math(operator(symbol))}${spot ? term : written(content)}</span>`;
  };
  return html`<div class="formula">${first && math(first)}${pieces.map((each) => (each ? piece(each) : nothing))}</div>`;
}

/** The symbols of the chosen notation and direction. */
export function symbols(lab: Lab, { binary, j, names }: Subject) {
  const theta = lab.view.notation === 'theta';
  const descent = lab.view.direction === 'descent';
  const letter = theta ? tex`\theta` : tex`w`;
  const index = binary ? number(j) : tex`k,${number(j)}`;
  const [said, truth] = binary ? ['h', 'y'] : ['P(k)', '[y=k]'];
  const bias = binary ? tex`b` : tex`b_k`;
  return {
    theta,
    descent,
    /** Turns a slope of the loss into a slope of what is being followed. */
    sign: descent ? 1 : -1,
    letter,
    all: theta ? letter : tex`w,b`,
    weight: theta || j > 0 ? tex`{${letter}}_{${index}}` : bias,
    x: tex`x_{${number(j)}}`,
    z: binary ? tex`z` : tex`z_k`,
    /** One point's loss, or its log-likelihood. */
    own: descent ? tex`L` : tex`\ell_i`,
    /** As plain text: the error that a point's term is multiplied by, and a weight's symbol. */
    error: descent ? `${said} − ${truth}` : `${truth} − ${said}`,
    weightText: (at: number) => weightSymbol(lab.view.notation, at),
    termText: (at: number) => (at > 0 ? names[at] : lab.words.model.bias),
  };
}
