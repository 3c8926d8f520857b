import { CodedError } from './coded-error.ts';
import { Scheduler } from './scheduler.ts';
import type { Port } from './spawn.ts';
import type { JobName, Task } from './types/jobs.ts';
import type { Dataset } from './types/problem.ts';
import type { Command, Failure, Reply } from './types/protocol.ts';

export type StartTask = (job: JobName, input: object) => Task<unknown>;

/** Jobs with large results that the engine keeps no hold of, so that their arrays can be handed over uncopied. */
const handedOver: JobName[] = ['generate', 'run', 'assess', 'field', 'pulls'];

function buffersOf(job: JobName, output: unknown): ArrayBufferLike[] {
  if (!output || !handedOver.includes(job)) return [];
  return (ArrayBuffer.isView(output) ? [output] : Object.values(output)).flatMap((value) =>
    ArrayBuffer.isView(value) ? [value.buffer] : [],
  );
}

function failureOf(error: unknown): Failure {
  if (error instanceof CodedError) return { code: error.code, params: error.params };
  // JavaScript throws a RangeError when it cannot allocate an array.
  return { code: error instanceof RangeError ? 'outOfMemory' : 'workerFailed', params: { cause: String(error) } };
}

/** Answers the commands that arrive at `port`, with the tasks of the engine that `load` makes. */
export function serve(port: Port<Command, Reply>, load: (module: WebAssembly.Module) => Promise<StartTask>): void {
  const scheduler = new Scheduler();
  const revisions = new Map<number | undefined, Dataset>();
  let startTask: StartTask;
  let inbox = Promise.resolve();

  function fail(error: unknown, id?: number): void {
    const failure = failureOf(error);
    // Only a refusal leaves the engine sound. After a trap, its memory cannot be trusted.
    if (id !== undefined && error instanceof CodedError && error.code !== 'outOfMemory') {
      port.postMessage({ kind: 'refused', id, failure });
    } else {
      scheduler.abandon();
      port.postMessage({ kind: 'broken', id, failure });
    }
  }

  function begin({ id, job, input, revision, priority, reports }: Command & { kind: 'start' }): void {
    const data = revisions.get(revision);
    scheduler.add(id, {
      task: startTask(job, data ? { ...input, data } : input),
      priority,
      onProgress({ fraction, snapshot }) {
        if (!reports) return;
        const soFar = snapshot?.();
        port.postMessage({ kind: 'progress', id, fraction, snapshot: soFar }, buffersOf(job, soFar));
      },
      onDone(output) {
        port.postMessage({ kind: 'done', id, output }, buffersOf(job, output));
      },
      onError: (error) => fail(error, id),
    });
  }

  async function obey(command: Command): Promise<void> {
    switch (command.kind) {
      case 'load':
        startTask = await load(command.module);
        break;
      case 'data': {
        const { kind, revision, length, ...data } = command;
        revisions.set(revision, { ...data, x: new Float64Array(length) });
        break;
      }
      case 'piece':
        revisions.get(command.revision)?.x.set(command.values, command.offset);
        break;
      case 'forget':
        revisions.delete(command.revision);
        break;
      case 'start':
        begin(command);
        break;
      case 'cancel':
        scheduler.cancel(command.id);
        break;
      case 'close':
        scheduler.abandon();
        port.onmessage = null;
    }
  }

  port.onmessage = ({ data: command }) => {
    inbox = inbox.then(() => obey(command)).catch((error) => fail(error, 'id' in command ? command.id : undefined));
  };
}
