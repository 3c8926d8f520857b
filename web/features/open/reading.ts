import { batch, signal } from '@preact/signals-core';
import { spawn, type Thread } from '../../../wasm/spawn.ts';
import type { Format, Roles } from '../../table/types.ts';
import type { Preview, Refusal, Reply, Request } from '../../table/worker.ts';
import serve from '../../table/worker.ts?program';

/** One file on its way in, with a worker of its own that ends when it does. */
export class Reading {
  readonly preview = signal<Preview | null>(null);
  /** Null unless the worker is busy. */
  readonly progress = signal<number | null>(0);
  /** Why the format that was chosen last gave no preview. */
  readonly refusal = signal<Refusal | null>(null);
  readonly name: string;
  format: Format = {};
  roles: Roles = {};
  readonly #file: Blob | string;
  readonly #thread: Thread<Request>;
  readonly #failed: (refusal: Refusal) => void;
  #id = 0;

  /** `failed` is called if there is nothing to preview. */
  constructor(file: Blob | string, name: string, failed: (refusal: Refusal) => void) {
    this.#file = file;
    this.name = name;
    this.#failed = failed;
    this.#thread = spawn<Request, Reply>(serve, {
      onMessage: (reply) => reply.id === this.#id && this.#receive(reply),
      onCrash: () => failed({ code: 'unreadable', params: {} }),
    });
    this.#ask();
  }

  /** The columns may be others now, so their roles are guessed afresh. */
  chooseFormat(changes: Format): void {
    this.format = { ...this.format, ...changes };
    if (!('decimal' in changes)) this.roles = {};
    this.#ask();
  }

  chooseRoles(changes: Roles): void {
    this.roles = { ...this.roles, ...changes };
    this.#ask();
  }

  stop(): void {
    this.#thread.post(null);
    this.#thread.stop();
  }

  #ask(): void {
    this.progress.value = 0;
    this.#thread.post({ id: ++this.#id, file: this.#file, format: this.format, roles: this.roles });
  }

  #receive(reply: Reply): void {
    batch(() => {
      this.progress.value = 'fraction' in reply ? reply.fraction : null;
      this.refusal.value = 'refusal' in reply ? reply.refusal : null;
      if ('preview' in reply) this.preview.value = reply.preview;
      else if ('refusal' in reply && !this.preview.value) this.#failed(reply.refusal);
    });
  }
}
