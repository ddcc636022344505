import { type Entry, type Fact, isEntry, newId, ofKind, PROGRESS_VERSION } from './entry.ts';

const PREFIX = 'looplab.progress.';

export type Trouble = 'blocked' | 'full' | 'newer' | 'damaged';

/** Keeps each entry under a key of its own. Fires `change` when the entries may have changed. */
export class ProgressStore extends EventTarget {
  /** Entries that the storage refused. They last as long as the page, and can be exported. */
  private readonly unsaved = new Map<string, Entry>();
  private readonly open: () => Storage;
  private lastTime = 0;

  /** `open` may throw, as `localStorage` does where it is blocked. */
  constructor(open: () => Storage) {
    super();
    this.open = open;
  }

  /** Oldest first. What cannot be read is left where it is, and reported. */
  read(): { entries: Entry[]; trouble: Trouble | undefined } {
    const entries = [...this.unsaved.values()];
    let trouble: Trouble | undefined;
    try {
      const storage = this.open();
      for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        const { version, entry } = parse(storage.getItem(key));
        if (version === PROGRESS_VERSION && isEntry(entry)) entries.push(entry);
        else trouble = Number(version) > PROGRESS_VERSION ? 'newer' : (trouble ?? 'damaged');
      }
      if (this.unsaved.size > 0) trouble = 'full';
    } catch {
      trouble = 'blocked';
    }
    entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || (a.id < b.id ? -1 : 1));
    return { entries, trouble };
  }

  get entries(): Entry[] {
    return this.read().entries;
  }

  /** `replaced` is removed only once the new entry is safely stored. */
  add(fact: Fact, replaced?: Entry): Entry {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const id = newId();
    const entry = { ...fact, id, at: new Date(this.lastTime).toISOString() };
    if (replaced) this.unsaved.delete(replaced.id);
    this.unsaved.set(id, entry);
    this.flush();
    if (replaced && !this.unsaved.has(id)) this.open().removeItem(PREFIX + replaced.id);
    this.changed();
    return entry;
  }

  /** Adds the entries that are not here yet, and returns them. */
  merge(entries: readonly Entry[]): Entry[] {
    const known = new Set(this.entries.map(({ id }) => id));
    const fresh = entries.filter(({ id }) => !known.has(id));
    for (const entry of fresh) this.unsaved.set(entry.id, entry);
    this.flush();
    this.changed();
    return fresh;
  }

  setting(name: string): string | undefined {
    return this.settingEntry(name)?.value;
  }

  set(name: string, value: string): void {
    const current = this.settingEntry(name);
    if (current?.value !== value) this.add({ kind: 'setting', name, value }, current);
  }

  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  private settingEntry(name: string) {
    return ofKind(this.entries, 'setting').findLast((entry) => entry.name === name);
  }

  private flush(): void {
    for (const [id, entry] of this.unsaved) {
      try {
        this.open().setItem(PREFIX + id, JSON.stringify({ version: PROGRESS_VERSION, entry }));
        this.unsaved.delete(id);
      } catch {
        // It stays unsaved, which `read` reports. A smaller one may still fit.
      }
    }
  }
}

function parse(text: string | null): { version?: unknown; entry?: unknown } {
  try {
    return Object(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}
