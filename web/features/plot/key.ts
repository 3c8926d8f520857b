import { signal } from '@preact/signals-core';
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { classColour } from '../../state/palette.ts';
import { perLab } from '../../state/per-lab.ts';
import { icon } from '../../ui/controls/icons.ts';

export const keyOpenOf = perLab(() => signal(false));

export const hasFingers = (): boolean => matchMedia('(pointer: coarse)').matches;

type Entry = keyof Lab['words']['plot']['key'];

/** Each mark as the plot draws it, on a grid of 28 × 16. */
function samples(lab: Lab): Record<Entry, SVGTemplateResult | false> {
  const { featureCount, classes } = lab.data;
  const [first, second] = [0, 1].map((label) => classColour(lab.palette.value, label));
  const shade = (step: number) =>
    svg`<rect x=${4 * step} y="1" width="4" height="14" fill=${step < 3 ? first : second} opacity=${Math.abs(step - 3) / 7} />`;
  const sCurve = 'M2 14C17 14 11 2 26 2';
  return {
    curve: featureCount === 1 && svg`<path class="bold" d=${sCurve} />`,
    boundary: featureCount === 1 ? svg`<path d="M14 1v14" />` : svg`<path class="bold" d="M4 14L24 2" />`,
    trail: svg`<path class="faint" d="M4 14L12 2M7 14L19 2M10 14L26 2" />`,
    swings: svg`<path class="red" d="M4 14L24 2M10 15L18 1" />`,
    shading: svg`${Array.from({ length: 7 }, (_, step) => shade(step))}`,
    ring: svg`<circle cx="14" cy="8" r="4" fill=${first} /><path d="M7 8a7 7 0 0014 0A7 7 0 007 8" />`,
    hollow: svg`<circle cx="14" cy="8" r="4" fill="none" stroke=${first} stroke-width="1.5" />`,
    sigmoid: classes.length === 2 && svg`<text x="14" y="12">g</text>`,
    loss: lab.shows('loss') && svg`<path class="loss" d="M4 1C5 12 10 14 25 14" />`,
    alpha: lab.shows('alpha') && svg`<text x="14" y="12">α</text>`,
  };
}

function entries(lab: Lab): TemplateResult {
  const words = lab.words.plot;
  const entry = ([name, sample]: [string, SVGTemplateResult | false]) => {
    const [term, meaning] = words.key[name as Entry];
    return sample
      ? html`<li><svg viewBox="0 0 28 16" aria-hidden="true">${sample}</svg><span><b>${term}</b> ${meaning}</span></li>`
      : nothing;
  };
  const editing = hasFingers() ? words.editByTouch : words.editByMouse;
  return html`<div id="plot-key" class="key-card" role="group" aria-label=${words.keyTitle} tabindex="0">
    <ul>${Object.entries(samples(lab)).map(entry)}</ul>
    <p class="note">${lab.mayEditPoints ? editing : words.selectOnly}</p>
  </div>`;
}

/** A button in the plot's corner, which opens the meaning of every mark. */
export function plotKey(lab: Lab): TemplateResult {
  const open = keyOpenOf(lab);
  const toggle = () => {
    open.value = !open.value;
  };
  const closeByKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !open.value) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelector('button')?.focus();
    toggle();
  };
  const { keyButton, keyTitle } = lab.words.plot;
  return html`<div class="plot-key" @keydown=${closeByKey}>
    <button type="button" aria-label=${keyTitle} aria-expanded=${open.value} @click=${toggle}>
      ${icon(open.value ? 'close' : 'help')}<span>${keyButton}</span>
    </button>
    ${open.value ? entries(lab) : nothing}
  </div>`;
}
