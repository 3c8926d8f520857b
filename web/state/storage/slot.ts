import { scenarioError } from '../errors.ts';
import { type Parts, pack, packAtOnce, unpack } from './packing.ts';
import { deleteParts, getParts, putParts } from './parts.ts';
import { newKey, readRecord, type Summary, type WorkRecord, writeRecord } from './records.ts';

/** One state of a piece of work. */
export interface Entry {
  time: number;
  summary: Summary;
  content: unknown;
}

/** One tab's hold on one record. If another tab has written there since, this one goes on in a record of its own. */
export class Slot {
  #key: string;
  #revision: string | undefined;
  /** What the record has in IndexedDB. */
  #parts: Parts = new Map();

  constructor(key = newKey()) {
    this.#key = key;
    this.#revision = this.record?.revision;
  }

  get key(): string {
    return this.#key;
  }

  get record(): WorkRecord | undefined {
    return readRecord(this.#key);
  }

  /** Whether another tab has written to the record, or purged it, since this one last read or wrote it. */
  get taken(): boolean {
    return this.record?.revision !== this.#revision;
  }

  async read(): Promise<unknown> {
    const { record } = this;
    const values = await getParts(record?.parts ?? []);
    if (!record || values.includes(undefined)) throw scenarioError('workGone');
    const parts = new Map(record.parts.map((key, index) => [key, values[index]]));
    this.#revision = record.revision;
    this.#parts = new Map([...parts].map(([key, value]) => [value, key]));
    return unpack(record.text ?? (values[0] as string), parts);
  }

  /** Stores the parts first, so that the record is whole at every moment. False if another write came in between. */
  async write(entry: Entry): Promise<boolean> {
    const name = this.#claim();
    const revision = this.#revision;
    const { text, parts } = pack(entry.content, this.#parts);
    const textKey = newKey();
    const added = [...parts].filter(([value]) => !this.#parts.has(value));
    const fresh: [string, unknown][] = [
      [textKey, text],
      ...added.map(([value, key]): [string, unknown] => [key, value]),
    ];
    let unwanted = fresh.map(([key]) => key);
    try {
      await putParts(fresh);
      if (this.taken || this.#revision !== revision) return false;
      const [before, keys] = [this.record?.parts ?? [], [textKey, ...parts.values()]];
      this.#commit(entry, { name, parts: keys });
      this.#parts = parts;
      unwanted = before.filter((key) => !keys.includes(key));
      return true;
    } finally {
      void deleteParts(unwanted);
    }
  }

  /** Needs only localStorage, and is done when it returns. */
  writeAtOnce(entry: Entry): void {
    const name = this.#claim();
    this.#commit(entry, { name, text: packAtOnce(entry.content, this.#parts), parts: this.record?.parts ?? [] });
  }

  /** Moves to a new record if this one is taken, and gives the name to go on under. */
  #claim(): string | undefined {
    const name = this.record?.name;
    if (this.taken) [this.#key, this.#revision, this.#parts] = [newKey(), undefined, new Map()];
    return name;
  }

  #commit({ time, summary }: Entry, { name, ...body }: Pick<WorkRecord, 'name' | 'text' | 'parts'>): void {
    const revision = crypto.getRandomValues(new Uint32Array(2)).join('-');
    writeRecord(this.#key, { version: 2, revision, time, summary, name: (this.record ?? { name }).name, ...body });
    this.#revision = revision;
  }
}
