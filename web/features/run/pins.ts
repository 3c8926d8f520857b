import { bisectRight, range } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from '../../../wasm/types/run.ts';
import type { Lab } from '../../state/lab.ts';
import { equal } from '../../state/scenario/equal.ts';
import { maxPins, withView } from '../../state/scenario/scenario.ts';
import type { Key } from '../../ui/canvas/figure.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { count, decimals } from '../../ui/text/numbers.ts';
import { pinKeys } from '../../ui/text/settings.ts';

/** Of a loss as it is shown. */
const lastDigit = 1e-4;

function pin(lab: Lab): void {
  const taken = lab.pinColours;
  const free = range(maxPins).find((colour) => !taken.includes(colour)) ?? 0;
  lab.change(withView(lab.scenario, { pins: [...lab.view.pins, lab.settings], pinColours: [...taken, free] }));
}

export function unpin(lab: Lab, index: number): void {
  const [pins, pinColours] = [lab.view.pins.toSpliced(index, 1), lab.pinColours.toSpliced(index, 1)];
  lab.change(withView(lab.scenario, { pins, pinColours }));
}

/** A run's loss at an iteration. Runs that reach one optimum tie there, and differ in how soon they did. */
function standing(lab: Lab, { loss, lossIterations }: Run, iteration: number): string {
  const at = Math.max(0, bisectRight(lossIterations, iteration) - 1);
  const figure = decimals(loss[at]);
  const first = loss.subarray(0, at).findLastIndex((earlier) => Math.abs(earlier - loss[at]) >= lastDigit / 2) + 1;
  const hasSettled = first < at * 0.9;
  return hasSettled ? `${figure} ${lab.words.run.since({ iteration: count(lossIterations[first]) })}` : figure;
}

/** `waiting` holds it back while the run that is meant is still to come. */
export function pinButton(lab: Lab, label = lab.words.run.pin, waiting = false): TemplateResult {
  const { pins } = lab.view;
  const full = pins.length >= maxPins;
  const disabled = waiting || full || pins.some((pinned) => equal(pinned, lab.settings));
  return button(full ? lab.words.run.pinsFull : label, () => pin(lab), {
    disabled,
  });
}

export function pinLegend(lab: Lab): TemplateResult | typeof nothing {
  const { pins } = lab.view;
  if (pins.length === 0) return nothing;
  const iteration = lab.playback.atEnd ? Number.POSITIVE_INFINITY : (lab.frame.value?.iteration ?? 0);
  const entry = ({ name, colour }: Key, index: number) => {
    const run = lab.insights.pins.value[index]?.run;
    return html`<li>
      <span class="swatch" .style=${`color:${colour}`}></span><span>${name}
      <span class="note">${run ? standing(lab, run, iteration) : decimals(null)}</span></span>
      ${iconButton('close', lab.words.run.unpin({ label: name }), () => unpin(lab, index))}
    </li>`;
  };
  return html`<ul class="pins" aria-label=${lab.words.run.pinnedRuns}>${pinKeys(lab).map(entry)}</ul>`;
}
