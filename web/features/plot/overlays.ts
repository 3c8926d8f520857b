import { html, nothing, type TemplateResult } from 'lit';
import { isUndecided } from '../../state/frame.ts';
import type { Lab } from '../../state/lab.ts';
import { classesPresent } from '../../state/outcome.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { region } from '../../ui/controls/region.ts';
import { className } from '../../ui/text/names.ts';
import { percent } from '../../ui/text/numbers.ts';
import type { Editor } from './editor.ts';
import { plotKey } from './key.ts';
import { zoomStep } from './keyboard.ts';
import './point-card.ts';
import { editedMark } from './table-switch.ts';

/** What to do next, or why there is nothing to see. */
function hint(lab: Lab): string | null {
  const frame = lab.frame.value;
  if (!frame) return null;
  const { description, problem } = frame.outcome;
  const present = classesPresent(frame.outcome);
  if (present < 2 && !lab.mayEditPoints) return null;
  if (present === 0) return lab.words.plot.noPoints;
  if (present === 1)
    return lab.words.plot.oneClass({ other: className(problem.data, description.classCounts.indexOf(0)) });
  if (!frame.moment || !isUndecided(frame.moment) || frame.picture.kind === 'probability') return null;
  if (frame.picture.kind === 'score') return lab.words.pictures.zeroScores;
  const chance = percent(1 / problem.data.classes.length);
  return lab.words.plot.zeroWeights({ chance });
}

/** What floats over the plot's canvas. */
export function plotOverlays(editor: Editor): TemplateResult {
  const { lab } = editor;
  const text = hint(lab);
  const frame = lab.frame.value;
  const toLook = frame?.picture.kind === 'probability' ? lab.words.pictures.keysToZoom : lab.words.plot.keysToLook;
  return html`
    ${text ? html`<p class="plot-hint ${frame?.slice.axes[1] === null ? 'raised' : ''}">${text}</p>` : nothing}
    <p id="plot-keys" class="plot-keys">${editor.drawable ? lab.words.plot.keys : toLook}</p>
    ${editedMark(lab)} ${region(plotKey)}
    ${
      lab.shows('tools')
        ? html`<div class="plot-zoom">
            ${iconButton('plus', lab.words.plot.zoomIn, () => editor.zoom(1 / zoomStep))}
            ${iconButton('minus', lab.words.plot.zoomOut, () => editor.zoom(zoomStep))}
            ${iconButton('fit', lab.words.plot.fit, () => editor.fit())}
          </div>`
        : nothing
    }
    ${lab.selected === null ? nothing : html`<logit-point-card .editor=${editor}></logit-point-card>`}`;
}
