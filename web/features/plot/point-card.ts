import { html, nothing, type TemplateResult } from 'lit';
import { pointAt } from '../../state/scenario/points.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { menu } from '../../ui/controls/fields.ts';
import { classTag } from '../../ui/controls/icons.ts';
import { define, View } from '../../ui/controls/view.ts';
import { describePlace } from '../../ui/text/describe.ts';
import { className, classOptions } from '../../ui/text/names.ts';
import { decimals, percent } from '../../ui/text/numbers.ts';
import type { Editor } from './editor.ts';

/** The selected point: where it is, what the model says of it, and the means to relabel or delete it. */
class PointCard extends View {
  declare editor: Editor;

  #verdicts: Verdicts | undefined;

  get #cases() {
    const { data, selected } = this.lab;
    return selected === null ? [] : [{ x: [...pointAt(data, selected).x], y: data.y[selected] }];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { lab, editor } = this;
    const { data, selected: row } = lab;
    const { placement } = editor;
    if (row === null || !placement) return nothing;
    const { x, y } = pointAt(data, row);
    this.#verdicts ??= followVerdicts(lab, () => this.#cases);
    const verdict = this.#verdicts.value?.[0];
    const shownClass = data.classes.length === 2 ? 1 : y;
    // The card keeps to the half of the plot that the point is not in.
    const low = placement.pixelOf(row)[1] < (placement.axes.y.from + placement.axes.y.to) / 2;
    const backToPlot = (act: () => void) => () => {
      this.parentElement?.querySelector('canvas')?.focus();
      act();
    };
    const relabel = (label: number) => editor.relabel(row, label);
    const remove = backToPlot(() => editor.remove([row]));
    const close = backToPlot(() => editor.select(null));
    return html`<div class="point-card ${low ? 'low' : ''}" role="group" aria-label=${lab.words.plot.selectedPoint}>
      <div class="row">
        ${editor.editable ? menu({ label: lab.words.plot.relabel, value: y, options: classOptions(data), choose: relabel }) : classTag(lab, y)}
        <span class="spring"></span>
        ${editor.editable ? iconButton('trash', lab.words.plot.deletePoint, remove) : nothing}
        ${iconButton('close', lab.words.controls.close, close)}
      </div>
      <div class="facts">
      <p>${describePlace(data, x, placement.slice.axes)}</p>
      <p aria-live=${lab.playback.playing ? 'off' : 'polite'} aria-atomic="true">
        P(${className(data, shownClass)}) = <b>${percent(verdict?.probabilities[shownClass] ?? null, 1)}</b> ·
        <span class="loss">${lab.words.plot.pointLoss} <b>${decimals(verdict?.loss ?? null)}</b></span>
      </p>
      </div>
    </div>`;
  }
}

define('logit-point-card', PointCard);
