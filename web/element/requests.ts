import { signal } from '@preact/signals-core';
import { type Autosave, autosaveOf } from '../features/recent/index.ts';
import type { Lab } from '../state/lab.ts';
import { type Draft, isLoaded } from '../state/scenario/schema.ts';
import { begin, meet } from './meet.ts';
import { type Request, scenarioAttributes } from './read-request.ts';

/**
 * What has been asked to be shown: by attribute, by property or by the standalone page's link. Requests made together
 * are gathered into one, so their order does not matter, and a new one restarts any that is under way.
 */
export class Requests {
  /** False once every request so far has been met or refused. */
  readonly pending = signal(true);
  readonly #host: HTMLElement;
  readonly #lab: Lab;
  readonly #refuse: (error: unknown) => void;
  #request: Request = { changed: new Set() };
  #complaints: unknown[] = [];
  #autosave: Autosave | undefined;
  #work: AbortController | undefined;

  constructor(host: HTMLElement, lab: Lab, refuse: (error: unknown) => void) {
    this.#host = host;
    this.#lab = lab;
    this.#refuse = refuse;
  }

  attribute(name: string): void {
    this.#request.changed.add(name);
    this.#restart();
  }

  /** A link starts from what the page itself holds, whatever was on show. */
  link(link: Map<string, string>): void {
    const held = scenarioAttributes.filter((name) => this.#host.hasAttribute(name));
    this.#request = { changed: new Set([...this.#request.changed, ...held]), link };
    this.#restart();
  }

  /** Overrules every earlier request. Rows take effect at once. */
  scenario(draft: Draft): void {
    this.#request = { changed: new Set(), draft: isLoaded(draft) ? undefined : draft };
    if (isLoaded(draft)) begin(this.#lab, draft, this.#autosave);
    this.#restart();
  }

  /** Reported after the other requests, which would clear the notice. */
  complain(error: unknown): void {
    this.#complaints.push(error);
    this.#restart();
  }

  keepWork(signal: AbortSignal): void {
    this.#autosave = autosaveOf(this.#lab);
    this.#autosave.watch(signal);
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
    queueMicrotask(() => this.#start());
  }

  /** Nothing is aborted while the script starts, since the error that that makes has Chromium parse all of it again. */
  #start(): void {
    if (!this.#host.isConnected || this.#work?.signal.aborted === false) return;
    this.#work = new AbortController();
    void this.#meet(this.#work.signal);
  }

  async #meet(signal: AbortSignal): Promise<void> {
    const errors: unknown[] = [];
    const attempt = async <Result>(step: () => Result | Promise<Result>) => {
      try {
        signal.throwIfAborted();
        return await step();
      } catch (error) {
        errors.push(error);
        return undefined;
      }
    };
    await meet({ ...this.#request, host: this.#host, lab: this.#lab, signal, attempt }, this.#autosave);
    if (signal.aborted) return;
    // A listener may make a new request, so this one ends first.
    this.#request = { changed: new Set() };
    this.pending.value = false;
    for (const error of [...this.#complaints.splice(0), ...errors]) this.#refuse(error);
  }
}
