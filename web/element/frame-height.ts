const settleMilliseconds = 100;
/** A scroll bar that comes and goes in the parent changes the height by less than this, and must not start a loop. */
const leastShrink = 24;

/** The height that the playground would take if it were given none, which does not depend on the frame's own. */
function naturalHeight(host: HTMLElement, root: ShadowRoot): number {
  const scrolled = [...root.querySelectorAll('.lab, .side, .controls, .panel')].map(
    (box) => [box, box.scrollTop] as const,
  );
  const given = host.style.height;
  host.style.height = 'auto';
  const height = Math.ceil(host.getBoundingClientRect().height);
  host.style.height = given;
  for (const [box, top] of scrolled) if (box.scrollTop !== top) box.scrollTop = top;
  return height;
}

/** Tells the page around this frame how tall the frame should be, whenever that changes. */
export function reportHeight(host: HTMLElement, signal: AbortSignal): void {
  const root = host.shadowRoot as ShadowRoot;
  let reported = 0;
  let due = false;
  const report = () => {
    due = false;
    const height = signal.aborted || host.clientWidth === 0 ? reported : naturalHeight(host, root);
    if (height <= reported && height > reported - leastShrink) return;
    reported = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    parent.postMessage({ type: 'logit-lab:height', height }, '*');
  };
  const schedule = () => {
    if (!due) setTimeout(report, settleMilliseconds);
    due = true;
  };
  const changes = new MutationObserver(schedule);
  changes.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });
  addEventListener('resize', schedule, { signal });
  signal.addEventListener('abort', () => changes.disconnect());
  schedule();
}
