import { html, type TemplateResult } from 'lit';
import { define, View } from '../../ui/controls/view.ts';
import { describeBoundary } from '../../ui/text/describe.ts';
import { decimals, percent } from '../../ui/text/numbers.ts';
import { diagnosisSentence } from '../diagnosis/index.ts';

const settleMilliseconds = 700;

/** Tells a screen reader what was just done and, once things hold still, how the run ended and where the boundary is. */
class Narrator extends View {
  #timer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override render(): TemplateResult {
    return html`<p aria-live="polite">${this.lab.announcement.value}</p><p class="summary" aria-live="polite"></p>`;
  }

  protected override updated(): void {
    const { lab } = this;
    const frame = lab.frame.value;
    const found = lab.shows('diagnosis') ? diagnosisSentence(lab) : null;
    const { run, progress } = frame?.outcome ?? {};
    const quiet = lab.playback.playing || progress !== 1 || !lab.language.value;
    clearTimeout(this.#timer);
    if (quiet || !frame?.moment || !run) return;
    const { loss, accuracy } = frame.moment.assessment;
    this.#timer = setTimeout(() => {
      // Of ten playgrounds on a page, only the one in use should speak.
      const summary = this.querySelector('.summary') as HTMLElement;
      summary.ariaLive = this.closest(':focus-within') ? 'polite' : 'off';
      summary.textContent = [
        lab.words.run.spokenResult({ iteration: frame.iteration, loss: decimals(loss), share: percent(accuracy) }),
        found?.text ?? lab.words.diagnosis.statuses[run.status],
        describeBoundary(lab, frame),
      ].join(' ');
    }, settleMilliseconds);
  }
}

define('logit-narrator', Narrator);
