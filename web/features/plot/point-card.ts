import { rollups, sort } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import { firstFew } from '../../messages/list.ts';
import type { Lab } from '../../state/lab.ts';
import { pointAt } from '../../state/scenario/points.ts';
import type { Data } from '../../state/scenario/scenario.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { menu } from '../../ui/controls/fields.ts';
import { classTag } from '../../ui/controls/icons.ts';
import { define, View } from '../../ui/controls/view.ts';
import { describeRow } from '../../ui/text/describe.ts';
import { className, classOptions } from '../../ui/text/names.ts';
import { count, decimals, percent } from '../../ui/text/numbers.ts';
import type { Editor } from './editor.ts';

/** Such as "One of 12 rows here: no (9), yes (3)". */
function describePile(lab: Lab, data: Data, pile: number[]): string {
  const tally = sort(
    rollups(
      pile,
      (rows) => rows.length,
      (row) => data.y[row],
    ),
    ([label]) => label,
  );
  const classes = firstFew(
    tally.map(([label, rows]) => `${className(data, label)}\u00a0(${count(rows)})`),
    4,
  );
  return lab.words.pictures.pile({ rows: count(pile.length), classes });
}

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
    const y = data.y[row];
    const pile = placement.pileOf(row);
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
      <p>${describeRow(lab, row)}</p>
      ${pile.length > 1 ? html`<p class="note">${describePile(lab, placement.data, pile)}</p>` : nothing}
      <p aria-live=${lab.playback.playing ? 'off' : 'polite'} aria-atomic="true">
        P(${className(data, shownClass)}) = <b>${percent(verdict?.probabilities[shownClass] ?? null, 1)}</b> ·
        <span class="loss">${lab.words.plot.pointLoss} <b>${decimals(verdict?.loss ?? null)}</b></span>
      </p>
      </div>
    </div>`;
  }
}

define('logit-point-card', PointCard);
