import { createBreather } from './breather.ts';
import { type Listeners, type Port, spawn, type Thread } from './spawn.ts';
import type { Dataset } from './types/problem.ts';
import type { Command, Reply } from './types/protocol.ts';

/** 2 MB, which the main thread copies in a few milliseconds. */
const pieceLength = 2 ** 18;
/** The data on screen, and the one before it for a quick undo. Jobs under way hold on to their own. */
const keptRevisions = 2;

interface Events extends Listeners<Reply> {
  /** The request with this id, or else the module, could not be sent. */
  onUnsent(error: unknown, id?: number): void;
}

/** The line to one worker: it keeps commands in order, and knows which data the worker already has. */
export class Connection {
  readonly #thread: Thread<Command>;
  readonly #events: Events;
  readonly #breathe = createBreather();
  /** The most recently used last. */
  readonly #revisions = new Map<Dataset, number>();
  #nextRevision = 0;
  #outbox: Promise<void> = Promise.resolve();
  #open = true;

  constructor(
    start: (port: Port<Command, Reply>) => void,
    compile: () => Promise<WebAssembly.Module>,
    listeners: Events,
  ) {
    this.#events = listeners;
    this.#thread = spawn(start, listeners);
    this.#enqueue(async () => {
      // A worker begins to start only once this thread has paused, and can then do so while the module is unpacked.
      await this.#breathe();
      this.#thread.post({ kind: 'load', module: await compile() });
    });
  }

  /** `wanted` is asked when the request's turn comes, so that data which is already stale is never copied. */
  start(command: Command & { kind: 'start' }, data: Dataset | undefined, wanted: () => boolean): void {
    this.#enqueue(async () => {
      if (!wanted()) return;
      const revision = data && (this.#reuse(data) ?? (await this.#upload(data)));
      if (wanted()) this.#thread.post({ ...command, revision });
    }, command.id);
  }

  /** Jumps the queue. A request still in the queue is stopped by `wanted` instead. */
  cancel(id: number): void {
    this.#thread.post({ kind: 'cancel', id });
  }

  close(): void {
    this.#open = false;
    this.#thread.post({ kind: 'close' });
    this.#thread.stop();
  }

  #enqueue(send: () => void | Promise<void>, id?: number): void {
    this.#outbox = this.#outbox
      .then(() => (this.#open ? send() : undefined))
      .catch((error) => (this.#open ? this.#events.onUnsent(error, id) : undefined));
  }

  #reuse(data: Dataset): number | undefined {
    const revision = this.#revisions.get(data);
    if (revision === undefined) return undefined;
    this.#revisions.delete(data);
    this.#revisions.set(data, revision);
    return revision;
  }

  async #upload(data: Dataset): Promise<number> {
    if (this.#revisions.size === keptRevisions) {
      const [[oldest, revision]] = this.#revisions;
      this.#revisions.delete(oldest);
      this.#thread.post({ kind: 'forget', revision });
    }
    const { x, y, featureCount, test, columns, features } = data;
    const revision = this.#nextRevision++;
    this.#thread.post({ kind: 'data', revision, y, featureCount, test, columns, features, length: x.length });
    for (let offset = 0; offset < x.length && this.#open; offset += pieceLength) {
      if (offset > 0) await this.#breathe();
      const values = x.slice(offset, offset + pieceLength);
      this.#thread.post({ kind: 'piece', revision, offset, values }, [values.buffer]);
    }
    this.#revisions.set(data, revision);
    return revision;
  }
}
