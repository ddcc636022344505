/** `Map.groupBy`, which Node 20 lacks. An item may have no key, or several. */
export function groupBy<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string | undefined | readonly string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set([keysOf(item) ?? []].flat())) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** For a list in which each item has a condition: `present(isLate && 'late', …)`. */
export function present<Item>(...items: (Item | false | 0 | '' | null | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}
