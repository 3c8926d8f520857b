const BATCH_MS = 20; // long enough for a browser's coarse clock
const BUDGET_MS = 250;

/** Milliseconds for one call: the mean of the quickest batch of calls, since noise only ever adds time. */
export function bestTime(call) {
  let best = Infinity;
  for (const deadline = performance.now() + BUDGET_MS; performance.now() < deadline; ) {
    const start = performance.now();
    let calls = 0;
    do {
      call();
      calls++;
    } while (performance.now() - start < BATCH_MS);
    best = Math.min(best, (performance.now() - start) / calls);
  }
  return best;
}

export function timeOnce(call) {
  const start = performance.now();
  const result = call();
  return { result, ms: performance.now() - start };
}

/** Throws unless two vectors agree, relative to the largest entry of ours. */
export function assertAgrees(what, theirs, ours, tolerance) {
  const scale = Math.max(...ours.map(Math.abs));
  const gap = Math.max(...Array.from(ours, (value, j) => Math.abs(value - theirs[j]))) / scale;
  if (!(gap <= tolerance)) throw new Error(`${what} differs from ours by ${gap}, which is over ${tolerance}.`);
}
