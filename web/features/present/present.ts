import { effect, untracked } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { isAt, typingPlaces } from '../../ui/controls/events.ts';
import { press } from './keys.ts';

/** The smallest size that still has the controls beside the plot, all in sight. It is magnified to fill the screen. */
const [leastWidth, leastHeight] = [860, 540];

/** Once the pointer has used a control, the keys go back to the frame, or the clicker would go on working that control. */
function keepKeys(frame: HTMLElement, signal: AbortSignal): void {
  const options = { signal, capture: true };
  let pointing = false;
  const notePointer = (event: Event) => {
    pointing = event.type === 'pointerdown';
  };
  const refocus = (event: Event) => {
    // A menu needs the focus for as long as it is open.
    const opensMenu = event.type !== 'change' && isAt(event, 'select, option');
    if (pointing && !opensMenu && !isAt(event, typingPlaces)) frame.focus();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, notePointer, options);
  // A drag by touch ends with no click.
  for (const type of ['pointerup', 'click', 'change']) frame.addEventListener(type, refocus, options);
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
  const leaveWithFullScreen = () => {
    if (!root.fullscreenElement) lab.presenting.value = false;
  };
  addEventListener('resize', magnify, { signal });
  addEventListener('keydown', (event) => press(lab, event), { signal, capture: true });
  keepKeys(frame, signal);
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
