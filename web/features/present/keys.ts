// The keys of a presentation. A clicker sends the page keys or the arrows.
import type { Lab } from '../../state/lab.ts';
import { isAt } from '../../ui/controls/events.ts';
import { turnStep } from '../lessons/index.ts';

/** These cannot be worked without the arrows. A menu can: Space opens it, and it has the keys while it is open. */
const needsArrows = 'input:not([type=checkbox]), textarea, canvas, [role=tab]';
const needsSpace = `${needsArrows}, input, select, button, summary`;

/** What each key does where this one was pressed. */
function actions(lab: Lab, event: KeyboardEvent): Record<string, (() => void) | undefined> {
  const { playback } = lab;
  const inLesson = lab.guide.value !== null;
  const stepRun = (by: number) => (by > 0 && playback.atEnd ? playback.rewind() : playback.step(by));
  const [onward, back] = ([1, -1] as const).map((by) => () => (inLesson ? turnStep(lab, by) : stepRun(by)));
  const leave = () => {
    lab.presenting.value = false;
  };
  const toggle = () => (playback.playing ? playback.pause() : playback.play());
  const free = !isAt(event, needsArrows);
  // A goal is judged at the playhead, so a step that hides it must not have it moved.
  const plays = free && (!inLesson || lab.shows('playback'));
  return {
    PageDown: onward,
    PageUp: back,
    Escape: leave,
    ...(free && { ArrowRight: onward, ArrowDown: onward, ArrowLeft: back, ArrowUp: back }),
    ...(plays && { Home: () => playback.rewind(), End: () => playback.toEnd() }),
    ...(plays && !isAt(event, needsSpace) && { ' ': toggle }),
  };
}

export function press(lab: Lab, event: KeyboardEvent): void {
  const act = actions(lab, event)[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey || isAt(event, 'dialog, dialog *')) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}
