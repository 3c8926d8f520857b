// The part of the page benchmark that runs in the page, where it is the global `entry`.
import { makeScenario } from './data.mjs';

const lab = document.querySelector('logit-lab');
const next = (type, from = lab) => new Promise((resolve) => from.addEventListener(type, resolve, { once: true }));
const animationFrame = () => new Promise(requestAnimationFrame);

let prepared;
let latency;
let stallWatch;
let download;

function seek(scrubber, share) {
  scrubber.value = Math.round(scrubber.max * share);
  scrubber.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Frames a second that the element draws while `activity` lasts. */
async function frameRate(scrubber, activity) {
  const { host } = scrubber.getRootNode();
  const drawn = new Set();
  const note = ({ detail }) => drawn.add(detail.iteration);
  host.addEventListener('frame', note);
  const start = performance.now();
  await activity();
  host.removeEventListener('frame', note);
  return (1000 * drawn.size) / (performance.now() - start);
}

export default {
  /** Apart from `show`, so that making the data is never timed. */
  prepare(description) {
    prepared = makeScenario(description);
  },

  async show() {
    await lab.ready;
    const finished = next('run');
    lab.scenario = prepared;
    prepared = undefined; // A million live arrays would slow every later garbage collection.
    await finished;
  },

  /** Starts to time from the next input of this type, and from its event reaching the page, to the next drawn run. */
  expectRunAfter(type) {
    latency = new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true })).then(
      async ({ timeStamp }) => {
        const dispatched = performance.now();
        await next('run');
        return { sinceInput: performance.now() - timeStamp, sinceEvent: performance.now() - dispatched };
      },
    );
  },

  latency: () => latency,

  /** Clicks a control, and times the last change or painting in the part that answers it. */
  async timeToRest(control, answer) {
    const root = lab.shadowRoot;
    const start = performance.now();
    let last;
    const note = (node) => {
      if (root.querySelector(answer)?.contains(node)) last = performance.now();
    };
    const changes = new MutationObserver((records) => records.map(({ target }) => note(target)));
    changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      note(this.canvas);
      clearRect.apply(this, area);
    };
    root.querySelector(control).click();
    await new Promise((resolve) => setTimeout(resolve, 2000));
    changes.disconnect();
    CanvasRenderingContext2D.prototype.clearRect = clearRect;
    if (last === undefined) throw new Error(`Nothing happened in ${answer}.`);
    return last - start;
  },

  /** Moves the scrubber on every animation frame. */
  scrub: (scrubber) =>
    frameRate(scrubber, async () => {
      for (let frame = 0; frame < 90; frame++) {
        seek(scrubber, (frame + 5) / 100);
        await animationFrame();
      }
    }),

  /** Plays from far enough in that every frame has a new iteration to draw. */
  async play(scrubber, button) {
    seek(scrubber, 0.2);
    await next('frame', scrubber.getRootNode().host);
    button.click();
    return frameRate(scrubber, async () => {
      while (scrubber.value !== scrubber.max) await animationFrame();
    });
  },

  /** Takes the next file that the page saves, in place of the browser. */
  catchDownload() {
    download = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
    });
  },

  downloaded: () => download,

  downloadedText: async () => (await fetch(await download)).text(),

  /** A timer is late by as long as the main thread is busy. Unlike the long-task API, this works in every browser. */
  watchStalls() {
    let then = performance.now();
    const tick = () => {
      stallWatch.longest = Math.max(stallWatch.longest, performance.now() - then);
      then = performance.now();
    };
    stallWatch = { longest: 0, timer: setInterval(tick, 1) };
    if (!PerformanceObserver.supportedEntryTypes.includes('longtask')) return;
    const tasks = [];
    const observer = new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: 'longtask' });
    Object.assign(stallWatch, { tasks, observer });
  },

  /** With the longest single task, where the browser tells of those over 50 ms. */
  longestStall() {
    const { timer, observer, longest, tasks } = stallWatch;
    clearInterval(timer);
    observer?.disconnect();
    const worst = tasks?.length ? `a task of ${Math.max(...tasks)} ms` : 'no task over 50 ms';
    return `${Math.round(longest)} ms${tasks ? ` (${worst})` : ''}`;
  },
};
