import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../controls/buttons.ts';
import { isUndecided } from '../lab/frame.ts';
import type { Lab } from '../lab/lab.ts';
import { classesPresent } from '../lab/outcome.ts';
import * as words from '../messages/plot.ts';
import { className } from '../text/names.ts';
import { percent } from '../text/numbers.ts';
import type { Editor } from './editor.ts';
import { zoomStep } from './keyboard.ts';
import './point-card.ts';

/** What to do next, or why there is nothing to see. */
function hint(lab: Lab): string | null {
  const frame = lab.frame.value;
  if (!frame) return null;
  const { description, problem } = frame.outcome;
  const present = classesPresent(frame.outcome);
  if (present === 0) return lab.say(words.noPoints);
  if (present === 1)
    return lab.say(words.oneClass, { other: className(problem.data, description.classCounts.indexOf(0)) });
  const chance = percent(1 / problem.data.classes.length);
  return frame.moment && isUndecided(frame.moment) ? lab.say(words.zeroWeights, { chance }) : null;
}

/** What floats over the plot's canvas. */
export function plotOverlays(editor: Editor): TemplateResult {
  const { lab } = editor;
  const text = hint(lab);
  return html`
    ${text ? html`<p class="plot-hint ${lab.data.featureCount === 1 ? 'raised' : ''}">${text}</p>` : nothing}
    <p id="plot-keys" class="plot-keys">${lab.say(words.keys)}</p>
    ${
      lab.shows('tools')
        ? html`<div class="plot-zoom">
            ${iconButton('plus', lab.say(words.zoomIn), () => editor.zoom(1 / zoomStep))}
            ${iconButton('minus', lab.say(words.zoomOut), () => editor.zoom(zoomStep))}
            ${iconButton('fit', lab.say(words.fit), () => editor.fit())}
          </div>`
        : nothing
    }
    ${lab.selected === null ? nothing : html`<logit-point-card .editor=${editor}></logit-point-card>`}`;
}
