import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { slider } from '../../ui/controls/slider.ts';
import { count, decimals, percent } from '../../ui/text/numbers.ts';

/** Play, step and scrub. */
export function transport(lab: Lab): TemplateResult {
  const { playback } = lab;
  const frame = lab.frame.value;
  const length = frame?.outcome.run?.iterations ?? 0;
  const at = playback.within(length);
  const position = `${count(frame?.iteration ?? 0)} / ${count(length)}`;
  const [atStart, atEnd] = [{ disabled: at === 0 }, { disabled: at === length }];
  const toggle = () => (playback.playing ? playback.pause() : playback.play());
  const scrubber = { label: lab.words.run.playhead, value: at, min: 0, max: length, step: 1, text: position };
  return html`<div class="transport row" role="group" aria-label=${lab.words.run.playback}>
    ${iconButton('start', lab.words.run.toStart, () => playback.seek(0), atStart)}
    ${iconButton('back', lab.words.run.stepBack, () => playback.step(-1), atStart)}
    ${iconButton(playback.playing ? 'pause' : 'play', playback.playing ? lab.words.run.pause : lab.words.run.play, toggle, { disabled: length === 0 })}
    ${iconButton('forward', lab.words.run.stepForward, () => playback.step(1), atEnd)}
    ${slider({ ...scrubber, set: (iteration) => playback.seek(iteration), disabled: length === 0 })}
    <span class="position" .style=${`min-width:${count(length).length * 2 + 2}ch`}>${position}</span>
  </div>`;
}

/** The loss and the accuracy at the playhead. */
export function readout(lab: Lab): TemplateResult {
  const frame = lab.frame.value;
  const assessment = frame?.moment?.assessment;
  if (!assessment) return html`<p class="readout"></p>`;
  const words = lab.words.run;
  const penalised = frame.outcome.problem.settings.lambda > 0;
  const figures = (loss: number, accuracy: number | null, part: string) =>
    html`${words.loss} <b>${decimals(loss)}</b>${penalised ? html` <small>${part}</small>` : nothing} · ${words.correct({ share: percent(accuracy) })}`;
  const { loss, accuracy, testLoss, testAccuracy } = assessment;
  return html`<p class="readout">
    <span>${figures(loss, accuracy, words.withPenalty)}</span>
    ${testLoss === null ? nothing : html`<span class="test">${words.onTestRows} ${figures(testLoss, testAccuracy, words.withoutPenalty)}</span>`}
  </p>`;
}

/** Shown only once a run has taken long enough to notice. */
export function progress(lab: Lab): TemplateResult {
  const share = lab.outcome.stale ? 0 : (lab.outcome.value?.progress ?? 1);
  // Adding and removing it for every step of a drag would restyle the whole playground.
  return html`<progress class="run-progress" aria-label=${lab.words.run.training} value=${share} ?hidden=${share === 1}></progress>`;
}
