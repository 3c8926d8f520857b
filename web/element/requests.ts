import { batch, signal } from '@preact/signals-core';
import { builtInLesson, courseOf, keepProgress } from '../features/lessons/index.ts';
import { openDocument } from '../features/open/index.ts';
import { Autosave } from '../features/recent/index.ts';
import { pageDocument } from '../features/share/index.ts';
import { unpackLink } from '../state/documents/link.ts';
import { loadParameters, type Parameters, readParameter } from '../state/documents/parameters.ts';
import { checkBytes } from '../state/documents/size-limit.ts';
import { scenarioError } from '../state/errors.ts';
import type { Lab } from '../state/lab.ts';
import { blankData, defaultView, openingSettings } from '../state/scenario/scenario.ts';
import { type Draft, isLoaded, loadScenario } from '../state/scenario/schema.ts';

const adjustments = ['dataset', 'alpha', 'iterations'];
export const scenarioAttributes = ['scenario', 'src', 'lesson', ...adjustments];

async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    checkBytes(Number(response.headers.get('content-length')));
    return await response.blob();
  } catch (error) {
    throw scenarioError('notFetched', { url, reason: (error as Error).message });
  }
}

/** Runs one step of a request, and says whether it succeeded. A step that fails does not stop the next. */
type Attempt = (step: () => unknown) => Promise<boolean>;

/**
 * What has been asked to be shown: by attribute, by property or by the standalone page's link. Requests made together
 * are met together, a document first and then what adjusts it, so their order does not matter.
 */
export class Requests {
  /** False once every request so far has been met or refused. */
  readonly pending = signal(true);
  readonly #host: HTMLElement;
  readonly #lab: Lab;
  readonly #refuse: (error: unknown) => void;
  readonly #changed = new Set<string>();
  #link: Map<string, string> | undefined;
  #draft: Draft | undefined;
  #complaints: unknown[] = [];
  #autosave: Autosave | undefined;
  #first = true;
  #work: AbortController | undefined;

  constructor(host: HTMLElement, lab: Lab, refuse: (error: unknown) => void) {
    this.#host = host;
    this.#lab = lab;
    this.#refuse = refuse;
  }

  attribute(name: string): void {
    this.#changed.add(name);
    this.#restart();
  }

  /** A link starts from what the page itself holds, whatever was on show. */
  link(parameters: Map<string, string>): void {
    this.#link = parameters;
    this.#draft = undefined;
    for (const name of scenarioAttributes) if (this.#host.hasAttribute(name)) this.#changed.add(name);
    this.#restart();
  }

  /** Overrules every earlier request. */
  scenario(draft: Draft): void {
    this.#changed.clear();
    this.#link = undefined;
    this.#autosave?.opened();
    this.#draft = isLoaded(draft) ? undefined : draft;
    if (isLoaded(draft)) this.#beginWith(() => this.#lab.begin(draft));
    this.#restart();
  }

  /** Reported after the other requests, which would clear the notice. */
  complain(error: unknown): void {
    this.#complaints.push(error);
    this.#restart();
  }

  keepWork(signal: AbortSignal): void {
    this.#autosave ??= new Autosave(this.#lab);
    this.#autosave.watch(signal);
    keepProgress(courseOf(this.#lab), signal);
  }

  /** Requests wait while the element is out of the document. */
  suspend(): void {
    this.#work?.abort();
  }

  resume(): void {
    if (this.pending.peek()) this.#restart();
  }

  #restart(): void {
    this.suspend();
    this.pending.value = true;
    this.#work = new AbortController();
    const { signal } = this.#work;
    queueMicrotask(() => this.#host.isConnected && !signal.aborted && this.#meet(signal));
  }

  #asked(name: string): string {
    return (this.#changed.has(name) && this.#host.getAttribute(name)) || '';
  }

  /** In an embed, undo must not lead out of a locked exercise. On the standalone page it leads to the user's own work. */
  async #beginWith(open: () => unknown): Promise<void> {
    const lab = this.#lab;
    await open();
    if (!this.#autosave && lab.view.lock.length > 0) lab.history.reset(lab.scenario);
  }

  async #meet(signal: AbortSignal): Promise<void> {
    const lab = this.#lab;
    const errors: unknown[] = [];
    const attempt: Attempt = async (step) => {
      try {
        signal.throwIfAborted();
        await step();
        return true;
      } catch (error) {
        errors.push(error);
        return false;
      }
    };
    const link = this.#link;
    const autosave = link && this.#autosave;
    const lesson = link?.get('lesson') ?? this.#asked('lesson');
    if (!lesson && this.#changed.has('lesson')) courseOf(lab).leave();

    autosave?.opening([...(link ?? [])].join() + this.#asked('scenario'));
    const resumed = this.#first && (await autosave?.resumeTab(signal).catch((error) => void errors.push(error)));
    if (!resumed) await this.#open(attempt, signal);
    if (!lab.start.peek()) await attempt(() => autosave?.resumeNewest(signal));
    if (!lab.start.peek()) await attempt(() => this.#adjust({}, 'afresh', signal));
    if (signal.aborted) return;
    autosave?.opened(lab.scenario);
    if (this.#first) await attempt(() => this.#autosave?.recall(signal));
    if (signal.aborted) return;
    this.#first = false;
    if (lesson) await attempt(() => courseOf(lab).open(builtInLesson(lesson.trim().toLowerCase()), signal));
    if (signal.aborted) return;

    courseOf(lab).startCued();
    this.#changed.clear();
    this.#link = this.#draft = undefined;
    // A listener may make a new request, so this one ends first.
    this.pending.value = false;
    for (const error of [...this.#complaints.splice(0), ...errors]) this.#refuse(error);
  }

  /** Opens the first document that can be opened, and applies the parameters. */
  async #open(attempt: Attempt, signal: AbortSignal): Promise<void> {
    const lab = this.#lab;
    const draft = this.#draft;
    const { s: packed, lesson: _, ...typed } = Object.fromEntries(this.#link ?? []);
    const [json, url] = [this.#asked('scenario'), this.#asked('src')];
    const before = lab.start.peek();
    const sources = [
      packed !== undefined && (() => unpackLink(packed)),
      json && (() => pageDocument(this.#host, json)),
      url && (() => fetchFile(url, signal)),
    ];
    if (draft) {
      await attempt(async () => {
        const scenario = await loadScenario(lab.client, draft);
        if (!signal.aborted) await this.#beginWith(() => lab.begin(scenario));
      });
    }
    let opened = false;
    for (const source of sources) {
      if (source)
        opened ||= await attempt(() => this.#beginWith(async () => openDocument(lab, await source(), signal)));
    }
    // What was meant to adjust a damaged link must not be done to the user's own work.
    if (packed !== undefined && !opened) return;

    const attributes = adjustments.map((name) => [name, opened ? this.#host.getAttribute(name) : this.#asked(name)]);
    const parameters: Parameters = {};
    for (const [name, text] of [...attributes, ...Object.entries(typed)] as [string, string | null][]) {
      if (text) await attempt(() => Object.assign(parameters, readParameter(name, text)));
    }
    if (Object.keys(parameters).length === 0) return;
    const fresh = lab.start.peek() !== before;
    const manner = fresh ? 'amend' : this.#link || !before ? 'afresh' : 'step';
    await attempt(() => this.#adjust(parameters, manner, signal));
  }

  /** Applies parameters to the opening scenario, to a document that has just been opened, or as a step to undo. */
  async #adjust(parameters: Parameters, manner: 'afresh' | 'amend' | 'step', signal: AbortSignal): Promise<void> {
    const lab = this.#lab;
    const blank = !lab.start.peek();
    const adjusted = await loadParameters(
      lab.client,
      manner === 'afresh' ? { dataset: 'blobs', ...parameters } : parameters,
    );
    signal.throwIfAborted();
    const start = lab.start.peek();
    // The user has opened a file in the meantime.
    if (blank && start) return;
    batch(() => {
      courseOf(lab).leave();
      if (manner === 'afresh' || !start) {
        const scenario = adjusted({ data: blankData(), settings: openingSettings, view: defaultView });
        lab.begin(scenario, Object.keys(parameters).length > 0 ? scenario : null);
        const plays = !start && !('playhead' in parameters) && !matchMedia('(prefers-reduced-motion: reduce)').matches;
        if (plays) lab.playback.cueOpening();
        return;
      }
      const [next, nextStart] = [adjusted(lab.snapshot), adjusted(lab.start.peek() ?? start)];
      lab.begin(next, nextStart, manner === 'amend');
    });
  }
}
