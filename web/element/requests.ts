import { signal } from '@preact/signals-core';
import type { Lab } from '../lab/lab.ts';
import { builtInLesson } from '../lessons/course.ts';
import { scenarioError } from '../messages/scenario.ts';
import { loadDataset } from '../scenario/datasets.ts';
import { defaultView, openingSettings, withNewData, withSettings } from '../scenario/scenario.ts';
import { checked, type Draft, isLoaded, loadScenario } from '../scenario/schema.ts';
import { openDocument } from '../share/document.ts';
import { readParameter } from '../share/parameters.ts';

type Opener = (lab: Lab, value: string, signal: AbortSignal) => Promise<void>;

async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.blob();
  } catch (error) {
    throw scenarioError('notFetched', { url, reason: (error as Error).message });
  }
}

/** The attributes that open a whole document, in this order. One that opens nothing else is a link parameter too. */
export const openers: Record<string, Opener> = {
  src: async (lab, url, signal) => openDocument(lab, await fetchFile(url, signal), signal),
  lesson: (lab, name, signal) => lab.course.open(builtInLesson(name), signal),
};

const settingAttributes = ['alpha', 'iterations'] as const;
export const scenarioAttributes = [...Object.keys(openers), 'dataset', ...settingAttributes];

/**
 * What the host has asked to be shown, by attribute or by property. Requests made together are met together, a document
 * first and then what adjusts it, so their order does not matter.
 */
export class Requests {
  /** False once every request so far has been met or refused. */
  readonly pending = signal(true);
  readonly #host: HTMLElement;
  readonly #lab: Lab;
  readonly #refuse: (error: unknown) => void;
  readonly #changed = new Set<string>();
  #draft: Draft | undefined;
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

  /** Overrules every earlier request. */
  scenario(draft: Draft): void {
    this.#changed.clear();
    this.#draft = isLoaded(draft) ? undefined : draft;
    if (isLoaded(draft)) this.#lab.begin(draft);
    this.#restart();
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
    queueMicrotask(() => this.#host.isConnected && this.#meet(signal));
  }

  async #meet(signal: AbortSignal): Promise<void> {
    const lab = this.#lab;
    const errors: unknown[] = [];
    const attempt = async (step: () => unknown) => {
      try {
        if (!signal.aborted) await step();
      } catch (error) {
        errors.push(error);
      }
    };
    const draft = this.#draft;
    const before = lab.start.peek();
    if (draft) {
      await attempt(async () => {
        const scenario = await loadScenario(lab.client, draft);
        if (!signal.aborted) lab.begin(scenario);
      });
    }
    if (this.#changed.has('lesson') && !this.#host.getAttribute('lesson')) await attempt(() => lab.course.leave());
    let opened = false;
    for (const [name, open] of Object.entries(openers)) {
      const value = this.#changed.has(name) && this.#host.getAttribute(name);
      if (value) await attempt(() => open(lab, value, signal));
      opened ||= !!value;
    }
    const read = (name: string) => {
      const text = (opened || this.#changed.has(name)) && this.#host.getAttribute(name);
      return text ? readParameter(name, text) : undefined;
    };

    let dataset: string | undefined;
    await attempt(() => {
      dataset = read('dataset') as string;
    });
    const fresh = !lab.start.peek();
    let data: Awaited<ReturnType<typeof loadDataset>> | undefined;
    await attempt(async () => {
      if (dataset || fresh) data = await loadDataset(lab.client, (dataset ?? 'blobs') as 'blobs');
    });
    let next = fresh ? { data: lab.data, settings: openingSettings, view: defaultView } : lab.course.ownWork;
    if (data) next = withNewData(next, data);
    for (const name of settingAttributes) {
      await attempt(() => {
        const value = read(name);
        if (value !== undefined) next = withSettings(next, { [name]: value });
      });
    }
    await attempt(() => {
      if (next !== lab.course.ownWork) lab.begin(checked(next));
      if (fresh && !matchMedia('(prefers-reduced-motion: reduce)').matches) lab.playback.cueOpening();
      if (!before) lab.history.reset(lab.scenario);
      lab.course.startCued();
    });
    if (signal.aborted) return;
    this.#changed.clear();
    this.#draft = undefined;
    for (const error of errors) this.#refuse(error);
    this.pending.value = false;
  }
}
