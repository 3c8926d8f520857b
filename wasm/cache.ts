/** Something in WebAssembly's memory, which the garbage collector cannot free. */
export interface Handle {
  delete(): void;
  bytes?(): number;
}

export interface Address {
  kind: string;
  /** Of the data. */
  revision: number;
  /** Tells values of one kind and revision apart. */
  key: string;
}

export interface Entry extends Address {
  readonly value: unknown;
  /** The entries that this one's value points into. */
  readonly needs: readonly Entry[];
  /** The jobs and entries that are using it. */
  users: number;
  /** A spoilt value is never handed out again. */
  spoilt: boolean;
}

const MAX_ENTRIES = 48;
const MAX_BYTES = 128e6;

const handleOf = (entry: Entry) => entry.value as Partial<Handle> | null;

/** Keeps what was used last, within a bound. It frees nothing that is in use. */
export class Cache {
  /** From the least recently used to the most. */
  #entries: Entry[] = [];

  /** Finds or makes the entry at an address. The caller releases it. */
  use({ kind, revision, key }: Address, make: () => unknown, needs: readonly unknown[]): Entry {
    const index = this.#entries.findIndex(
      (entry) => entry.revision === revision && entry.kind === kind && entry.key === key && !entry.spoilt,
    );
    let entry: Entry;
    if (index >= 0) {
      [entry] = this.#entries.splice(index, 1);
    } else {
      this.#trim(revision);
      const needed = this.#entries.filter(({ value }) => needs.includes(value));
      entry = { kind, revision, key, value: make(), needs: needed, users: 0, spoilt: false };
      for (const other of needed) other.users++;
    }
    entry.users++;
    this.#entries.push(entry);
    return entry;
  }

  release(entry: Entry): void {
    entry.users--;
  }

  /** Frees every unused entry. */
  clear(): void {
    while (this.#freeOldest(() => true));
  }

  /** Makes room before anything new is made. For the data at hand, the newest of each kind stays whatever its size. */
  #trim(revision: number): void {
    const bytes = () => this.#entries.reduce((sum, entry) => sum + (handleOf(entry)?.bytes?.() ?? 0), 0);
    const mayGo = (entry: Entry) =>
      entry.spoilt ||
      entry !== this.#entries.findLast((other) => other.revision === revision && other.kind === entry.kind);
    while ((this.#entries.length >= MAX_ENTRIES || bytes() > MAX_BYTES) && this.#freeOldest(mayGo));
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
