import { SignalWatcher } from '@lit-labs/preact-signals';
import { effect } from '@preact/signals-core';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { connect } from '../../wasm/client.ts';
import type { Run } from '../../wasm/types/run.ts';
import type { Frame } from '../lab/frame.ts';
import { Lab } from '../lab/lab.ts';
import { loadDataset } from '../scenario/datasets.ts';
import { defaultView, openingSettings } from '../scenario/scenario.ts';
import { layout } from '../views/layout.ts';
import { provideLab } from '../views/view.ts';
import { handleShortcut } from './shortcuts.ts';
import { applyTheme, chooseLanguage, watchSurroundings } from './surroundings.ts';

const sheets = import.meta.glob<string>('../styles/*.css', { query: '?inline', import: 'default', eager: true });

export class LogitLab extends SignalWatcher(LitElement) {
  static override styles = unsafeCSS(Object.values(sheets).join(''));

  readonly #lab = new Lab(connect());
  #connection: AbortController | undefined;
  #run: Run | null = null;
  #becomeReady: () => void = () => {};

  /** Resolves when the first run has been drawn. */
  readonly ready = new Promise<void>((resolve) => {
    this.#becomeReady = resolve;
  });

  /** The newest finished run. */
  get run(): Run | null {
    return this.#run;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const lab = this.#lab;
    provideLab(this.shadowRoot as ShadowRoot, lab);
    lab.language.value = chooseLanguage(this);
    applyTheme(this, lab);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchSurroundings(this, lab, signal);
    this.addEventListener('keydown', (event) => handleShortcut(lab, event), { signal });
    const stops = [lab.connect(), effect(() => void this.#announce(lab.frame.value))];
    for (const stop of stops) signal.addEventListener('abort', stop);
    if (!lab.start.peek()) void this.#open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#lab.client.close();
  }

  async #open(): Promise<void> {
    const lab = this.#lab;
    try {
      const data = await loadDataset(lab.client, 'blobs');
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches) lab.playback.cueOpening();
      lab.begin({ data, settings: openingSettings, view: defaultView });
    } catch (error) {
      lab.report(error);
    }
  }

  /** Tells the host of a frame, and of a finished run, once the views have drawn it. */
  async #announce(frame: Frame | null): Promise<void> {
    if (!frame) return;
    await Promise.resolve();
    await Promise.all(
      [...this.renderRoot.querySelectorAll<LitElement>('.figure')].map((figure) => figure.updateComplete),
    );
    const { run, progress } = frame.outcome;
    if (progress === 1) {
      const fresh = run !== this.#run;
      this.#run = run;
      this.#becomeReady();
      if (fresh && run) this.dispatchEvent(new CustomEvent('run', { detail: run, bubbles: true }));
    }
    this.dispatchEvent(new CustomEvent('frame', { detail: { iteration: frame.iteration } }));
  }

  protected override render(): TemplateResult {
    const lab = this.#lab;
    const { theme, scheme } = lab.palette.value;
    const colours = Object.entries(theme).map(([name, colour]) => `--${name}:${colour};`);
    return html`<div class="lab" lang=${lab.language.value} .style=${`${colours.join('')}color-scheme:${scheme}`}>
      ${layout(lab)}
    </div>`;
  }
}
