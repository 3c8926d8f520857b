// Meets one request. The playground shows the first of these that there is, and then any lesson over it:
// what this tab showed before a reload, what is asked for, the newest work, the opening example.
import { batch } from '@preact/signals-core';
import { courseOf, type Lesson } from '../features/lessons/index.ts';
import type { Autosave } from '../features/recent/index.ts';
import { loadParameters, type Parameters } from '../state/documents/parameters.ts';
import type { Lab } from '../state/lab.ts';
import { blankData, defaultView, openingSettings, type Scenario } from '../state/scenario/scenario.ts';
import { loadScenario } from '../state/scenario/schema.ts';
import { type Asking, originOf, readDocument, readNamedLesson, readParameters } from './read-request.ts';

/** In an embed, undo must not lead out of a locked exercise. On the standalone page it leads to the user's own work. */
export function begin(lab: Lab, scenario: Scenario, autosave: Autosave | undefined, start?: Scenario | null): void {
  batch(() => {
    lab.begin(scenario, start);
    if (!autosave && scenario.view.lock.length > 0) lab.history.reset(lab.scenario);
  });
}

/** What a link holds can be had again, so it is saved only once it is changed. */
function show({ lab, link, signal }: Asking, autosave: Autosave | undefined, scenario: Scenario, assigned = true) {
  if (signal.aborted) return;
  batch(() => {
    begin(lab, scenario, autosave, assigned ? scenario : null);
    if (link) autosave?.linked();
  });
}

/** The opening example, as the parameters adjust it. The first time, its run plays by itself. */
async function showExample(asking: Asking, autosave: Autosave | undefined, parameters: Parameters): Promise<void> {
  const { lab, signal } = asking;
  const isFirst = !lab.start.peek();
  const adjust = await loadParameters(lab.client, { dataset: 'blobs', ...parameters });
  // The user may have opened a file in the meantime.
  if (signal.aborted || (isFirst && lab.start.peek())) return;
  const example = adjust({ data: blankData(), settings: openingSettings, view: defaultView });
  const plays = isFirst && !('playhead' in parameters) && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  batch(() => {
    show(asking, autosave, example, Object.keys(parameters).length > 0);
    if (plays) lab.playback.cueOpening();
  });
}

/** An attribute that changes later is a step to undo, and moves what Reset goes back to. */
async function adjustShown({ lab, signal }: Asking, parameters: Parameters): Promise<void> {
  const adjust = await loadParameters(lab.client, parameters);
  if (signal.aborted) return;
  batch(() => {
    courseOf(lab).leave();
    lab.begin(adjust(lab.snapshot), adjust(lab.start.peek() ?? lab.scenario));
  });
}

/** Shows the scenario that is asked for, if one is, and gives the lesson that is. */
async function showAsked(asking: Asking, autosave: Autosave | undefined): Promise<Lesson | undefined> {
  const { lab, link, draft, attempt } = asking;
  const document = await readDocument(asking);
  const scenario = document?.scenario ?? (draft && (await attempt(() => loadScenario(lab.client, draft))));
  // What was meant to adjust a damaged link must not be done to the user's own work.
  const parameters = link?.has('s') && !document ? {} : await readParameters(asking, !!document);
  if (scenario) {
    const adjusted = await attempt(async () => (await loadParameters(lab.client, parameters))(scenario));
    show(asking, autosave, adjusted ?? scenario);
  } else if (Object.keys(parameters).length > 0) {
    const afresh = link || !lab.start.peek();
    await attempt(() => (afresh ? showExample(asking, autosave, parameters) : adjustShown(asking, parameters)));
  }
  return (await readNamedLesson(asking)) ?? document?.lesson;
}

export async function meet(asking: Asking, autosave: Autosave | undefined): Promise<void> {
  const { host, lab, link, changed, signal, attempt } = asking;
  const course = courseOf(lab);
  const isEmpty = () => !lab.start.peek();
  if (changed.has('lesson') && !host.getAttribute('lesson')) course.leave();

  const note = link && (await attempt(() => autosave?.arrive(originOf(asking))));
  const bookmark = note?.lesson;
  const resumed = bookmark && (await attempt(() => course.loadKept(bookmark.key)));
  if (note) await attempt(() => autosave?.resume(note, signal));
  const asked = note && !isEmpty() ? undefined : await showAsked(asking, autosave);
  // A tab that had only looked at the opening example goes back to that, whatever other tabs have done since.
  if (link && isEmpty() && (!note || note.work)) await attempt(() => autosave?.resumeNewest(signal));
  if (isEmpty()) await attempt(() => showExample(asking, autosave, {}));
  if (signal.aborted) return;

  if (typeof note?.playhead === 'number') lab.playback.place(note.playhead);
  // After a reload it is the lesson that the tab was in, if any, whichever one the address names.
  if (resumed) course.start(resumed, false, bookmark.index);
  else if (asked && (!note || bookmark)) course.start(asked, false);
}
