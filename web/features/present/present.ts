import { effect, untracked } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { isAt, typingPlaces } from '../../ui/controls/events.ts';

/** The smallest size that still has the controls beside the plot, all in sight. It is magnified to fill the screen. */
const [leastWidth, leastHeight] = [860, 540];

/** A clicker sends the page keys or the arrows. */
function press(lab: Lab, event: KeyboardEvent): void {
  const { playback } = lab;
  const onward = () => (playback.atEnd ? playback.rewind() : playback.step(1));
  const back = () => playback.step(-1);
  const leave = () => {
    lab.presenting.value = false;
  };
  const anywhere: Record<string, () => void> = { PageDown: onward, PageUp: back, Escape: leave };
  const outsideControls: Record<string, () => void> = {
    ...anywhere,
    ArrowRight: onward,
    ArrowDown: onward,
    ArrowLeft: back,
    ArrowUp: back,
    Home: () => playback.rewind(),
    End: () => playback.toEnd(),
    ' ': () => (playback.playing ? playback.pause() : playback.play()),
  };
  const act = (isAt(event, 'input, select, button, summary, canvas') ? anywhere : outsideControls)[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey || isAt(event, 'dialog, dialog *')) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}

/** Fills the screen until the function that it returns is called. */
function present(root: ShadowRoot, lab: Lab): () => void {
  const frame = root.querySelector('.frame') as HTMLElement;
  const opener = root.activeElement as HTMLElement | null;
  const session = new AbortController();
  const { signal } = session;
  const magnify = () => {
    lab.magnification.value = Math.max(1, Math.min(innerWidth / leastWidth, innerHeight / leastHeight));
  };
  // After a click the keys go back to the run, or the clicker would move the slider that was last touched.
  const refocus = (event: Event) =>
    (event as MouseEvent).detail === 0 || isAt(event, `select, option, ${typingPlaces}`) || frame.focus();
  const leaveWithFullScreen = () => {
    if (!root.fullscreenElement) lab.presenting.value = false;
  };
  addEventListener('resize', magnify, { signal });
  addEventListener('keydown', (event) => press(lab, event), { signal, capture: true });
  frame.addEventListener('click', refocus, { signal, capture: true });
  frame.addEventListener('fullscreenchange', leaveWithFullScreen, { signal });
  frame.classList.add('presenting');
  frame.tabIndex = -1;
  frame.focus();
  magnify();
  // Where full screen is refused, the top layer fills the window even from inside a slide that its host has scaled.
  (async () => frame.requestFullscreen())().catch(() => {
    if (signal.aborted) return;
    frame.popover = 'manual';
    frame.showPopover?.();
  });
  return () => {
    session.abort();
    if (root.fullscreenElement) void document.exitFullscreen();
    for (const name of ['popover', 'tabindex']) frame.removeAttribute(name);
    frame.classList.remove('presenting');
    lab.magnification.value = 1;
    // Once the layout is back to its own size.
    requestAnimationFrame(() => opener?.focus());
  };
}

export function watchPresenting(root: ShadowRoot, lab: Lab, signal: AbortSignal): void {
  const stop = effect(() => (lab.presenting.value ? untracked(() => present(root, lab)) : undefined));
  signal.addEventListener('abort', () => {
    lab.presenting.value = false;
    stop();
  });
}

export function presentButton(lab: Lab): TemplateResult {
  const presenting = lab.presenting.value;
  const toggle = () => {
    lab.presenting.value = !presenting;
  };
  const { present, stopPresenting } = lab.words.header;
  return html`<span class="present">${headerButton(presenting ? 'close' : 'present', presenting ? stopPresenting : present, toggle)}</span>`;
}
