import { Connection } from './connection.ts';
import { codedError, type ErrorCode, refusal } from './errors.ts';
import type { Port } from './spawn.ts';
import type { Client, JobName, RequestOptions } from './types/jobs.ts';
import type { Dataset } from './types/problem.ts';
import type { Command, Failure, Reply } from './types/protocol.ts';

interface Pending {
  job: JobName;
  input: { data?: Dataset };
  options: RequestOptions<never>;
  retried: boolean;
  resolve(output: never): void;
  reject(reason: unknown): void;
  onAbort(): void;
}

const errorOf = ({ code, params }: Failure) => codedError(code as ErrorCode, params);

/** Matches requests to replies, and replaces a worker that breaks. */
export function createClient(
  start: (port: Port<Command, Reply>) => void,
  compile: () => Promise<WebAssembly.Module>,
): Client {
  const pending = new Map<number, Pending>();
  let connection: Connection | undefined;
  let nextId = 0;

  function take(id: number): Pending | undefined {
    const request = pending.get(id);
    pending.delete(id);
    request?.options.signal?.removeEventListener('abort', request.onAbort);
    return request;
  }

  function send(id: number, { job, input: { data, ...input }, options }: Pending): void {
    connection ??= new Connection(start, compile, {
      onMessage,
      onCrash: () => replace(refusal('workerFailed')),
      onUnsent,
    });
    const { priority, onProgress } = options;
    connection.start({ kind: 'start', id, job, input, priority, reports: !!onProgress }, data, () => pending.has(id));
  }

  function onMessage(reply: Reply): void {
    if (reply.kind === 'progress') pending.get(reply.id)?.options.onProgress?.(reply.fraction, reply.snapshot as never);
    else if (reply.kind === 'done') take(reply.id)?.resolve(reply.output as never);
    else if (reply.kind === 'refused') take(reply.id)?.reject(errorOf(reply.failure));
    else replace(reply.failure, reply.id);
  }

  function onUnsent(error: unknown, id?: number): void {
    if (id === undefined) shutDown(error);
    else take(id)?.reject(error);
  }

  function disconnect(): void {
    connection?.close();
    connection = undefined;
  }

  function shutDown(reason: unknown): void {
    disconnect();
    for (const id of pending.keys()) take(id)?.reject(reason);
  }

  /** A request under suspicion gets one more try, since a fresh worker has more memory. The rest are simply resent. */
  function replace(failure: Failure, culprit?: number): void {
    disconnect();
    for (const [id, request] of pending) {
      const suspected = culprit === undefined || culprit === id;
      if (suspected && request.retried) take(id)?.reject(errorOf(failure));
      else {
        request.retried ||= suspected;
        send(id, request);
      }
    }
  }

  return {
    request: (job, input, options) =>
      new Promise((resolve, reject) => {
        options.signal?.throwIfAborted();
        const id = nextId++;
        const onAbort = () => {
          take(id)?.reject(options.signal?.reason);
          connection?.cancel(id);
        };
        const request: Pending = { job, input: input as object, options, retried: false, resolve, reject, onAbort };
        pending.set(id, request);
        options.signal?.addEventListener('abort', onAbort);
        send(id, request);
      }),
    close: () => shutDown(new DOMException('The client was closed.', 'AbortError')),
  };
}
