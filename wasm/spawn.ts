/** The end of a channel that a worker's code is given: the worker's own scope, or a port on the main thread. */
export interface Port<Incoming, Outgoing> {
  postMessage(message: Outgoing, transfer?: Transferable[]): void;
  onmessage: ((event: MessageEvent<Incoming>) => void) | null;
}

export interface Thread<Request> {
  post(message: Request, transfer?: Transferable[]): void;
  /** Ends a worker at once. On the main thread it closes the channel, once what was posted has arrived. */
  stop(): void;
}

export interface Listeners<Reply> {
  onMessage(message: Reply): void;
  /** The worker had started, and then threw or sent what could not be read. */
  onCrash(): void;
}

/**
 * Runs `start` in a worker or, where the page may not start one, on the main thread.
 * `start` travels as source text, so it must be self-contained: import it with `?function`.
 */
export function spawn<Request, Reply>(
  start: (port: Port<Request, Reply>) => void,
  { onMessage, onCrash }: Listeners<Reply>,
): Thread<Request> {
  // Messages wait for the worker's greeting, since those sent to a worker that never starts are lost.
  const waiting: [Request, Transferable[]][] = [];
  let target: Worker | MessagePort | undefined;
  let worker: Worker | undefined;
  let stopped = false;

  // A classic worker, because module workers do not start in sandboxed frames.
  const url = URL.createObjectURL(new Blob([`postMessage(0);(${start})(self)`], { type: 'text/javascript' }));

  function attach(endpoint: Worker | MessagePort): void {
    URL.revokeObjectURL(url);
    target = endpoint;
    endpoint.onmessage = ({ data }: MessageEvent<Reply>) => stopped || onMessage(data);
    endpoint.onmessageerror = () => stopped || onCrash();
    for (const [message, transfer] of waiting.splice(0)) endpoint.postMessage(message, transfer);
  }

  function startOnMainThread(): void {
    const { port1, port2 } = new MessageChannel();
    start(port2);
    attach(port1);
  }

  // A content security policy refuses by an error event in Chromium and Firefox, and by a throw in WebKit.
  try {
    const candidate = new Worker(url);
    worker = candidate;
    candidate.onmessage = () => attach(candidate);
    candidate.onerror = (event) => {
      event.preventDefault();
      if (stopped) return;
      if (target) onCrash();
      else startOnMainThread();
    };
  } catch {
    startOnMainThread();
  }

  return {
    post(message, transfer = []) {
      if (target) target.postMessage(message, transfer);
      else waiting.push([message, transfer]);
    },
    stop() {
      stopped = true;
      URL.revokeObjectURL(url);
      worker?.terminate();
      if (target instanceof MessagePort) target.close();
    },
  };
}
