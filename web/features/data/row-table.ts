import { signal } from '@preact/signals-core';
import { sort } from 'd3-array';
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { pointAt } from '../../state/scenario/points.ts';
import { followVerdicts, type Verdicts } from '../../state/verdicts.ts';
import { define, View } from '../../ui/controls/view.ts';
import { cellOf, isInput, shownColumns } from './columns.ts';
import { headings } from './headings.ts';
import { orderOf } from './order.ts';
import { cells } from './row-cells.ts';

/** Browsers cap an element's height, so the scroll bar of a longer table moves by more than a row for each row's height. */
const mostScrolledRows = 100_000;

/**
 * The rows as a table that holds still, while scrolling changes which rows are in it. Only those in sight exist, and the
 * one with the focus, so that typing goes where it went before the scroll.
 */
class RowTable extends View {
  static override properties = { first: { type: Number }, last: { type: Number } };
  /** The columns on show. */
  declare first: number;
  declare last: number;
  readonly #top = signal(0);
  readonly #room = signal(8);
  readonly #resizes = new ResizeObserver(() => this.#measure());
  /** The longest number that each column has shown, so that no column narrows under the pointer. */
  readonly #characters: number[] = [];
  #focused: HTMLElement | null = null;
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
    return Array.from({ length: Math.min(this.#room.value, this.lab.data.y.length) }, (_, offset) =>
      orderOf(this.lab).rowAt(top + offset),
    );
  }

  #measure(): void {
    const head = this.querySelector('thead');
    const row = this.querySelector<HTMLElement>('tbody tr:not(.away)') ?? head;
    if (!head || !row?.offsetHeight) return;
    const kept = this.#shown.find((shown) => shown === this.lab.selected);
    this.#room.value = Math.max(1, Math.floor((this.#scroller.clientHeight - head.offsetHeight) / row.offsetHeight));
    if (kept !== undefined && !this.#shown.includes(kept)) this.#reveal(kept);
  }

  #scrolled(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollTop === this.#scrolledTo) return;
    this.#scrolledTo = scrollTop;
    this.#top.value = Math.round((this.#beyond * scrollTop) / Math.max(1, scrollHeight - clientHeight));
  }

  #reveal(row: number): void {
    const scroller = this.#scroller;
    const place = orderOf(this.lab).placeOf(row);
    const top = Math.max(Math.min(this.#top.value, this.#beyond, place), place - this.#room.value + 1);
    this.#top.value = top;
    scroller.scrollTop = ((scroller.scrollHeight - scroller.clientHeight) * top) / (this.#beyond || 1);
    this.#scrolledTo = scroller.scrollTop;
  }

  /** The arrow and page keys move up and down a column, as in a spreadsheet. */
  async #walk(event: KeyboardEvent, row: number): Promise<void> {
    const page = this.#room.value;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[event.key];
    const target = event.target as HTMLElement;
    if (!this.#shown.includes(row)) this.#reveal(row);
    if (!step || event.isComposing || target instanceof HTMLSelectElement) return;
    event.preventDefault();
    const order = orderOf(this.lab);
    const to = order.rowAt(Math.max(0, Math.min(order.placeOf(row) + step, this.lab.data.y.length - 1)));
    const column = target.closest('td')?.cellIndex ?? 0;
    target.blur();
    this.#reveal(to);
    await this.updateComplete;
    const cell = this.querySelector<HTMLTableRowElement>(`[data-row="${to}"]`)?.cells[column];
    const control = cell?.querySelector<HTMLElement>('input, button');
    control?.focus({ preventScroll: true });
  }

  #row(row: number, content: TemplateResult, away: boolean): TemplateResult {
    const { lab } = this;
    const { dataIdentity } = lab;
    const select = () => {
      // The dialog that brings other data hands the focus back to a row of this data as it closes.
      if (lab.dataIdentity !== dataIdentity) return;
      this.#revealed = row;
      lab.selected = row;
    };
    return html`<tr
      data-row=${row}
      aria-rowindex=${orderOf(lab).placeOf(row) + 2}
      class=${classMap({ selected: row === lab.selected, away })}
      @focusin=${select}
      @click=${(event: Event) => (event.target as Element).closest('button') || select()}
      @keydown=${(event: KeyboardEvent) => this.#walk(event, row)}
      @input=${() => away && this.#reveal(row)}
    >${content}</tr>`;
  }

  protected override willUpdate(): void {
    this.#focused = this.querySelector('tbody :focus');
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { data } = lab;
    this.#verdicts ??= followVerdicts(lab, () => this.#shown.map((row) => ({ row, x: [...pointAt(lab.data, row).x] })));
    const verdicts = new Map(this.#verdicts.value?.map((verdict) => [verdict.row, verdict]));
    const columns = shownColumns(lab).slice(this.first, this.last);
    const shown = this.#shown;
    const focusedRow = Number(this.#focused?.closest('tr')?.dataset.row);
    const rows = focusedRow < data.y.length ? sort(new Set([...shown, focusedRow]), orderOf(lab).placeOf) : shown;
    const characters = columns.map((column) => {
      if (!isInput(column) || column.levels) return 0;
      const lengths = shown.map((row) => String(cellOf(data, column, row)).length);
      this.#characters[column.first] = Math.max(this.#characters[column.first] ?? 0, ...lengths);
      return this.#characters[column.first];
    });
    const line = (row: number) => this.#row(row, cells(lab, row, columns, verdicts.get(row)), !shown.includes(row));
    const extra = Math.min(this.#beyond, mostScrolledRows);
    return html`<div class="row-scroller" tabindex="0" role="group" aria-label=${lab.words.data.rows} @scroll=${this.#scrolled}>
      <div .style=${`height:calc(100% + ${extra} * var(--target))`}>
        <table class="numbers" aria-rowcount=${data.y.length + 1}>
          <thead>${headings(lab, columns, characters)}</thead>
          <tbody>${repeat(rows, (row) => row, line)}</tbody>
        </table>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    // The headings wrap, so their height changes with the language and the features on show.
    this.#resizes.observe(this.querySelector('thead') as Element);
  }

  protected override updated(): void {
    // A row that is moved among the others loses the focus.
    if (this.#focused?.isConnected) this.#focused.focus({ preventScroll: true });
    const { selected } = this.lab;
    if (selected !== null && selected !== this.#revealed) queueMicrotask(() => this.#reveal(selected));
    this.#revealed = selected;
  }
}

define('logit-row-table', RowTable);
