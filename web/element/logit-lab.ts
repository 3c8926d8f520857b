import { SignalWatcher } from '@lit-labs/preact-signals';
import { effect } from '@preact/signals-core';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { connect } from '../../wasm/client.ts';
import type { Run } from '../../wasm/types/run.ts';
import type { Frame } from '../lab/frame.ts';
import { Lab } from '../lab/lab.ts';
import { watchIntake } from '../open/intake.ts';
import { type PublicScenario, publicForm } from '../scenario/public-form.ts';
import { isLoaded, parseScenario, type ScenarioInput } from '../scenario/schema.ts';
import { layout } from '../views/layout.ts';
import { provideLab } from '../views/view.ts';
import { Requests, scenarioAttributes } from './requests.ts';
import { handleShortcut } from './shortcuts.ts';
import { applyTheme, chooseLanguage, watchSurroundings } from './surroundings.ts';

const sheets = import.meta.glob<string>('../styles/*.css', { query: '?inline', import: 'default', eager: true });

export class LogitLab extends SignalWatcher(LitElement) {
  static override styles = unsafeCSS(Object.values(sheets).join(''));

  static override get observedAttributes(): string[] {
    LogitLab.finalize();
    return scenarioAttributes;
  }

  readonly #lab = new Lab(connect());
  readonly #requests = new Requests(this, this.#lab, (error) => this.#refuse(error));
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

  /** A copy of what is on show, or null until there is something. Setting a bad one throws, and changes nothing. */
  get scenario(): PublicScenario | null {
    return this.#lab.start.peek() && publicForm(this.#lab.snapshot);
  }

  set scenario(value: ScenarioInput | PublicScenario) {
    const draft = parseScenario(value);
    // The host may go on to change its own arrays.
    const own = isLoaded(draft) && {
      ...draft,
      data: { ...draft.data, x: draft.data.x.slice(), y: draft.data.y.slice() },
    };
    this.#requests.scenario(own || draft);
  }

  override attributeChangedCallback(name: string): void {
    this.#requests.attribute(name);
  }

  #refuse(error: unknown): void {
    this.#lab.report(error);
    this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  /** A scenario that was set before this script ran is a plain property, which hides the accessor. */
  #adoptEarlyScenario(): void {
    if (!Object.hasOwn(this, 'scenario')) return;
    const early = this.scenario as PublicScenario;
    Reflect.deleteProperty(this, 'scenario');
    try {
      this.scenario = early;
    } catch (error) {
      void this.ready.then(() => this.#refuse(error));
    }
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
    watchIntake(this, lab, signal);
    this.addEventListener('keydown', (event) => handleShortcut(lab, event), { signal });
    const stops = [lab.connect(), effect(() => void this.#announce(lab.frame.value))];
    for (const stop of stops) signal.addEventListener('abort', stop);
    this.#adoptEarlyScenario();
    this.#requests.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#requests.suspend();
    this.#lab.client.close();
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
