import { effect } from '@preact/signals-core';
import { jsonText } from '../../state/documents/write.ts';
import type { Lab } from '../../state/lab.ts';
import { compactForm } from '../../state/scenario/public-form.ts';
import { type Scenario, withView } from '../../state/scenario/scenario.ts';
import { sources } from '../../state/sources.ts';
import {
  loadStored,
  newKey,
  readRecords,
  type Stored,
  storedRows,
  tryStorage,
  writeRecord,
} from '../../state/storage/records.ts';
import { putRows } from '../../state/storage/row-store.ts';

const delayMilliseconds = 250;
/** Up to this many numbers go in localStorage, which can still be written as the page closes. */
const smallCells = 8000;
/** In sessionStorage: the record that this tab wrote last. */
const ownRecord = 'logit-lab record';

const isLarge = ({ data }: Scenario) => !data.dataset && data.x.length > smallCells;

/** Keeps the work of the standalone page from one visit to the next. */
export class Autosave {
  readonly #lab: Lab;
  /** The storage key of each piece of work, and of each large data set. */
  readonly #keys = new WeakMap<object, string>();
  #origin = '';
  #resumed: string | undefined;
  /** What the page opened with, which needs no saving. Null while it is still opening. */
  #untouched: Scenario | null | undefined;
  #work: { scenario: Scenario; start: Scenario | null; origin: string } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #storing = false;
  #warned = false;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  watch(signal: AbortSignal): void {
    const lab = this.#lab;
    const stop = effect(() => {
      const { scenario } = lab;
      const start = lab.start.value;
      if (!start || lab.guide.value || this.#untouched === null || scenario === this.#untouched) return;
      // The last edits to one piece of work are saved before another takes its place.
      if (this.#timer && this.#work?.scenario.data.features !== scenario.data.features) this.#flush();
      this.#untouched = undefined;
      this.#work = { scenario, start: lab.assigned.value ? start : null, origin: this.#origin };
      this.#timer ??= setTimeout(() => this.#flush(), delayMilliseconds);
    });
    signal.addEventListener('abort', stop);
    addEventListener('pagehide', () => this.#flush(), { signal });
    document.addEventListener('visibilitychange', () => this.#timer && this.#flush(), { signal });
  }

  /** Nothing is saved from now until `opened`. */
  opening(origin: string): void {
    if (this.#timer) this.#flush();
    this.#origin = origin && `${origin.length} ${origin.slice(0, 2000)}`;
    this.#untouched = null;
  }

  opened(untouched?: Scenario): void {
    this.#untouched = untouched;
  }

  /** After a reload, takes up this tab's own work, edits to a link's scenario included. Says whether there was any. */
  async resumeTab(signal: AbortSignal): Promise<boolean> {
    const lab = this.#lab;
    const [{ type }] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const own = tryStorage(() => sessionStorage.getItem(ownRecord));
    const [key, record] = readRecords().find(([key]) => key === own) ?? [];
    // A duplicated tab inherits the key, and must not write under it.
    if (type !== 'reload') tryStorage(() => sessionStorage.removeItem(ownRecord));
    if (!key || record?.origin !== this.#origin || type === 'navigate') return false;
    const scenario = await this.#load(record.scenario);
    const start = record.start && (await this.#load(record.start));
    signal.throwIfAborted();
    lab.begin(scenario, start ?? null);
    this.#resumed = key;
    if (type === 'reload') this.#keys.set(this.#pieceOf(scenario), key);
    return true;
  }

  /** Takes up the newest work of any tab. An exercise's rules stay behind with its link. */
  async resumeNewest(signal: AbortSignal): Promise<void> {
    const [[key, record] = []] = readRecords();
    if (!record) return;
    const scenario = await this.#load(record.scenario);
    signal.throwIfAborted();
    // The user has opened a file in the meantime.
    if (this.#lab.start.peek()) return;
    this.#resumed = key;
    this.#lab.begin(withView(scenario, { question: '', hide: [], lock: [] }), null);
  }

  /** Puts earlier work behind the present, where undo reaches it: the newest, and all with points of its own. */
  async recall(signal: AbortSignal): Promise<void> {
    const loads = readRecords()
      .filter(([key, { kind }], age) => key !== this.#resumed && (age === 0 || kind !== 'replaceable'))
      .map(([, { scenario }]) => this.#load(scenario).catch(() => []));
    const steps = (await Promise.all(loads)).flat();
    signal.throwIfAborted();
    this.#lab.history.prepend(steps.reverse());
  }

  #keyOf(thing: object): string {
    if (!this.#keys.has(thing)) this.#keys.set(thing, newKey());
    return this.#keys.get(thing) as string;
  }

  /** Edits keep the data's list of features. All built-in data sets count as one piece of work. */
  #pieceOf({ data }: Scenario): object {
    return data.dataset ? this : data.features;
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save().catch(() => {
      this.#storing = false;
      const lab = this.#lab;
      if (this.#warned || lab.data.dataset) return;
      this.#warned = true;
      lab.notice.value ??= { tone: 'info', text: () => lab.words.share.notKept };
    });
  }

  /** Unless there are large rows to store first, all is done before this returns. */
  async #save(): Promise<void> {
    const work = this.#work;
    if (!work || this.#storing) return;
    const { scenario, start, origin } = work;
    const present = storedRows();
    const stored: Stored[] = [];
    for (const step of [withView(scenario, { playhead: null }), ...(start ? [start] : [])]) {
      const [form, source] = [compactForm(step), sources.get(step.data.features)];
      if (!isLarge(step)) {
        stored.push({ json: jsonText(form), source });
        continue;
      }
      const rows = this.#keyOf(step.data);
      if (!present.has(rows)) {
        this.#storing = true;
        await putRows(rows, step.data);
        this.#storing = false;
        present.add(rows);
      }
      stored.push({ json: JSON.stringify({ ...form, data: { ...form.data, x: [], y: [] } }), rows, source });
    }
    const key = this.#keyOf(this.#pieceOf(scenario));
    const replaceable = scenario.data.dataset || (origin && scenario.data === start?.data);
    const kind = isLarge(scenario) ? 'large' : replaceable ? 'replaceable' : 'own';
    writeRecord(key, { time: Date.now(), origin, kind, scenario: stored[0], start: stored[1] });
    sessionStorage.setItem(ownRecord, key);
    if (this.#work !== work) await this.#save();
  }

  async #load(stored: Stored): Promise<Scenario> {
    const scenario = await loadStored(this.#lab.client, stored);
    if (stored.rows) this.#keys.set(scenario.data, stored.rows);
    return scenario;
  }
}
