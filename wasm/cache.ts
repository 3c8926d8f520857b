/** Something in WebAssembly's memory, which the garbage collector cannot free. */
export interface Handle {
  delete(): void;
  bytes?(): number;
}

export interface Entry {
  /** Null once the value is not to be found again. */
  key: string | null;
  readonly kind: string;
  readonly value: unknown;
  /** The entries that this one's value points into. */
  readonly needs: readonly Entry[];
  /** The jobs and entries that are using it. */
  users: number;
}

const MAX_ENTRIES = 32;
const MAX_BYTES = 256e6;

const handleOf = (entry: Entry) => entry.value as Partial<Handle> | null;

/** Keeps what was used last, within a bound. It frees nothing that is in use. */
export class Cache {
  /** From the least recently used to the most. */
  #entries: Entry[] = [];

  /** The caller releases the entry that it is given, here and by `add`. */
  use(key: string): Entry | undefined {
    const entry = this.#entries.find((candidate) => candidate.key === key);
    if (entry === undefined) return undefined;
    this.#entries.push(...this.#entries.splice(this.#entries.indexOf(entry), 1));
    entry.users++;
    return entry;
  }

  add(key: string, kind: string, value: unknown, needs: readonly unknown[]): Entry {
    const entry = { key, kind, value, needs: this.#entries.filter((other) => needs.includes(other.value)), users: 1 };
    for (const needed of entry.needs) needed.users++;
    this.#entries.push(entry);
    return entry;
  }

  release(entry: Entry): void {
    entry.users--;
  }

  /** Frees the oldest unused entries until the rest are within the bound. The newest of each kind stays. */
  trim(): void {
    const bytes = () => this.#entries.reduce((sum, entry) => sum + (handleOf(entry)?.bytes?.() ?? 0), 0);
    const superseded = (entry: Entry) =>
      entry.key === null || this.#entries.findLast(({ kind }) => kind === entry.kind) !== entry;
    while ((this.#entries.length > MAX_ENTRIES || bytes() > MAX_BYTES) && this.#freeOldest(superseded));
  }

  /** Frees every unused entry. */
  clear(): void {
    while (this.#freeOldest(() => true));
  }

  #freeOldest(mayGo: (entry: Entry) => boolean): boolean {
    const index = this.#entries.findIndex((entry) => entry.users === 0 && mayGo(entry));
    if (index < 0) return false;
    const [entry] = this.#entries.splice(index, 1);
    handleOf(entry)?.delete?.();
    for (const needed of entry.needs) this.release(needed);
    return true;
  }
}
