import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Verdict } from '../../../wasm/types/scene.ts';
import { movePoint, pointAt, relabelPoint, removePoints } from '../../state/scenario/points.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { menu } from '../../ui/controls/fields.ts';
import { changeInSight } from '../../ui/controls/in-sight.ts';
import { numberField } from '../../ui/controls/number-field.ts';
import { define, View } from '../../ui/controls/view.ts';
import { className } from '../../ui/text/names.ts';
import { count, decimals, toDigits } from '../../ui/text/numbers.ts';

/** Browsers cap an element's height, so the scroll bar of a longer table moves by more than a row for each row's height. */
const mostScrolledRows = 100_000;

/** The rows as an editable table. Only those in sight exist: the table holds still, and scrolling changes what is in it. */
class RowTable extends View {
  static override properties = { first: { type: Number }, last: { type: Number } };
  /** The features on show. */
  declare first: number;
  declare last: number;
  readonly #top = signal(0);
  readonly #room = signal(8);
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #verdicts: Verdicts | undefined;
  #revealed: number | null = null;
  /** Where the code last scrolled to, which stands for an exact row. */
  #scrolledTo = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #scroller(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  /** The rows that are out of sight. */
  get #beyond(): number {
    return Math.max(0, this.lab.data.y.length - this.#room.value);
  }

  get #shown(): number[] {
    const top = Math.min(this.#top.value, this.#beyond);
    return Array.from({ length: Math.min(this.#room.value, this.lab.data.y.length) }, (_, offset) => top + offset);
  }

  #measure(): void {
    // Every row is as high as the header.
    const height = this.querySelector('tr')?.offsetHeight;
    if (height) this.#room.value = Math.max(1, Math.floor(this.#scroller.clientHeight / height) - 1);
  }

  #scrolled(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollTop === this.#scrolledTo) return;
    this.#scrolledTo = scrollTop;
    this.#top.value = Math.round((this.#beyond * scrollTop) / Math.max(1, scrollHeight - clientHeight));
  }

  #reveal(row: number): void {
    const scroller = this.#scroller;
    const top = Math.max(Math.min(this.#shown[0], row), row - this.#room.value + 1);
    this.#top.value = top;
    scroller.scrollTop = ((scroller.scrollHeight - scroller.clientHeight) * top) / (this.#beyond || 1);
    this.#scrolledTo = scroller.scrollTop;
  }

  /** The arrow and page keys move up and down a column, as in a spreadsheet. */
  async #walk(event: KeyboardEvent, row: number): Promise<void> {
    const page = this.#room.value;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[event.key];
    const target = event.target as HTMLElement;
    if (!step || event.isComposing || target instanceof HTMLSelectElement) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(row + step, this.lab.data.y.length - 1));
    const column = target.closest('td')?.cellIndex ?? 0;
    target.blur();
    this.#reveal(to);
    await this.updateComplete;
    const cell = this.querySelector('tbody')?.rows[to - this.#shown[0]]?.cells[column];
    const control = cell?.querySelector<HTMLElement>('input, button');
    control?.focus({ preventScroll: true });
  }

  #row(row: number, verdict: Verdict | undefined, features: number[]): TemplateResult {
    const { lab } = this;
    const { data } = lab;
    const { x, y } = pointAt(data, row);
    const disabled = !lab.allows('points');
    const named = (name: string) => lab.words.data.cell({ name, row: count(row + 1) });
    const cell = (feature: number) => {
      const set = (value: number) => {
        const to = x.with(feature, value);
        changeInSight(lab, movePoint(lab.data, row, to), to, `cell ${row} ${feature}`);
      };
      const format = (value: number) => String(toDigits(value, 8));
      return html`<td>${numberField({ label: named(data.features[feature]), value: x[feature], format, set, disabled })}</td>`;
    };
    const select = () => {
      this.#revealed = row;
      lab.selected = row;
    };
    const options = data.classes.map((name, label) => [label, name] as const);
    const choose = (label: number) => lab.changePoints(relabelPoint(lab.data, row, label));
    const remove = () => lab.changePoints(removePoints(lab.data, [row]));
    const wrong = verdict && verdict.predicted !== y;
    const heldOut = lab.frame.value?.outcome.description.heldOut?.[row];
    return html`<tr aria-rowindex=${row + 2} class=${row === lab.selected ? 'selected' : ''} @focusin=${select} @keydown=${(event: KeyboardEvent) => this.#walk(event, row)}>
      <th scope="row">${count(row + 1)}${heldOut ? html` <span class="note">${lab.words.data.testRow}</span>` : nothing}</th>
      ${features.map(cell)}
      <td>${menu({ label: named(data.label), value: y, options, choose, disabled })}</td>
      <td>${iconButton('trash', lab.words.data.deleteRow({ row: count(row + 1) }), remove, { disabled })}</td>
      <td class=${wrong ? 'wrong' : ''}>
        ${wrong ? html`<span role="img" aria-label=${lab.words.data.wrong} title=${lab.words.data.wrong}>✗</span>` : nothing}
        ${decimals(verdict?.probabilities[data.classes.length === 2 ? 1 : y] ?? null)}
      </td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { data } = lab;
    this.#verdicts ??= followVerdicts(lab, () => this.#shown.map((row) => ({ row, x: [...pointAt(lab.data, row).x] })));
    const verdicts = new Map(this.#verdicts.value?.map((verdict) => [verdict.row, verdict]));
    const features = [...data.features.keys()].slice(this.first, this.last);
    const probability = data.classes.length === 2 ? `P(${className(data, 1)})` : lab.words.data.ownProbability;
    const titles = [...features.map((feature) => data.features[feature]), data.label];
    const heading = (title: string) => html`<th scope="col" title=${title}>${title}</th>`;
    const extra = Math.min(this.#beyond, mostScrolledRows);
    return html`<div class="row-scroller" tabindex="0" role="group" aria-label=${lab.words.data.rows} @scroll=${this.#scrolled}>
      <div .style=${`height:calc(100% + ${extra} * var(--target))`}>
        <table class="numbers" aria-rowcount=${data.y.length + 1}>
          <thead><tr aria-rowindex="1">
            <th scope="col">#</th>${titles.map(heading)}<td></td>${heading(probability)}
          </tr></thead>
          <tbody>${this.#shown.map((row) => this.#row(row, verdicts.get(row), features))}</tbody>
        </table>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { selected } = this.lab;
    if (selected !== null && selected !== this.#revealed) queueMicrotask(() => this.#reveal(selected));
    this.#revealed = selected;
  }
}

define('logit-row-table', RowTable);
