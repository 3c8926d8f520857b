import { createBreather } from './breather.ts';
import type { Priority, Progress, Task } from './types/jobs.ts';

/** Short enough that a new request loses little of its frame, long enough that pausing costs a few percent. */
const sliceMs = 2;
/** A drag asks twice a frame, and waits each time for the background work that began in between. */
const backgroundSliceMs = 0.5;
/** A job that ends sooner never reports. Short enough that a long run shows something between two steps of a drag. */
const progressMs = 30;
const priorities: Priority[] = ['frame', 'run', 'background'];

export interface Order<Output = unknown> {
  task: Task<Output>;
  priority: Priority;
  onProgress?(progress: Progress<Output>): void;
  onDone(output: Output): void;
  onError(error: unknown): void;
}

interface Entry extends Order {
  id: number;
  reportedAt: number;
}

/** Runs tasks in short slices, the most urgent first. Tasks of one priority take turns. */
export class Scheduler {
  #entries: Entry[] = [];
  #working = false;
  readonly #breathe = createBreather();

  add(id: number, order: Order): void {
    this.#entries.push({ ...order, id, reportedAt: performance.now() });
    if (!this.#working) this.#work();
  }

  /** Stops a task and lets it free what it holds. An unknown id is a task that has just finished. */
  cancel(id: number): void {
    const index = this.#entries.findIndex((entry) => entry.id === id);
    if (index >= 0) this.#entries.splice(index, 1)[0].task.return(undefined);
  }

  /** Drops every task without running any more of its code, for when the memory under them is given up whole. */
  abandon(): void {
    this.#entries = [];
  }

  async #work(): Promise<void> {
    this.#working = true;
    while (this.#entries.length > 0) {
      // Pausing first lets a whole frame's requests and cancels arrive before one is chosen.
      await this.#breathe();
      const deadline = performance.now() + (this.#hasUrgent() ? sliceMs : backgroundSliceMs);
      do {
        const entry = this.#takeMostUrgent();
        if (entry) this.#advance(entry, deadline);
      } while (performance.now() < deadline && this.#hasUrgent());
    }
    this.#working = false;
  }

  #hasUrgent(): boolean {
    return this.#entries.some(({ priority }) => priority !== 'background');
  }

  #takeMostUrgent(): Entry | undefined {
    for (const priority of priorities) {
      const index = this.#entries.findIndex((entry) => entry.priority === priority);
      if (index >= 0) return this.#entries.splice(index, 1)[0];
    }
    return undefined;
  }

  #advance(entry: Entry, deadline: number): void {
    try {
      let progress: Progress<unknown> | undefined;
      let now: number;
      do {
        const step = entry.task.next();
        if (step.done) {
          entry.onDone(step.value);
          return;
        }
        progress = step.value;
        now = performance.now();
      } while (now < deadline);
      if (progress && now - entry.reportedAt >= progressMs) {
        entry.onProgress?.(progress);
        entry.reportedAt = performance.now();
      }
      this.#entries.push(entry);
    } catch (error) {
      entry.onError(error);
    }
  }
}
