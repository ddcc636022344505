/**
 * A journal is a list that only grows. Its items are settings of one name that never replace each
 * other, so they are exported, imported and shared between tabs with the rest of the progress.
 */
import { type Entry, type Fact, ofKind } from './entry.ts';

export interface Journal<Item> {
  readonly name: string;
  readonly version: number;
  readonly holds: (item: Partial<Record<keyof Item, unknown>>) => boolean;
}

export function journalFact<Item>({ name, version }: Journal<Item>, item: Item): Fact {
  return { kind: 'setting', name, value: JSON.stringify({ version, ...item }) };
}

/** Oldest first. An item that is damaged, or of another version, stays stored and is passed over. */
export function journalled<Item>(entries: readonly Entry[], journal: Journal<Item>): Item[] {
  return ofKind(entries, 'setting')
    .filter(({ name }) => name === journal.name)
    .flatMap(({ value }) => {
      try {
        const { version, ...item } = JSON.parse(value);
        return version === journal.version && journal.holds(item) ? [item] : [];
      } catch {
        return [];
      }
    });
}
