/**
 * Makes a function that waits until the messages and input already queued have been handled.
 * It goes through a channel because timers are clamped to 4 ms. It serves one waiter at a time.
 */
export function createBreather(): () => Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = () => {
        // A port with a listener is never collected, and neither is anything that the listener can reach.
        port1.onmessage = null;
        resolve();
      };
      port2.postMessage(0);
    });
}
