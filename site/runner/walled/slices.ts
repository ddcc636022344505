/**
 * A long trace crosses to the page as slices of JSON. Cloned in one piece, its events would all be
 * rebuilt in one go, and the page would freeze meanwhile.
 */
const SLICE = 5000;

export function toSlices(items: readonly unknown[]): string[] {
  return Array.from({ length: Math.ceil(items.length / SLICE) }, (_, index) =>
    JSON.stringify(items.slice(index * SLICE, (index + 1) * SLICE)),
  );
}

export async function fromSlices<Item>(
  slices: readonly string[],
  signal?: AbortSignal,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const slice of slices) {
    items.push(...JSON.parse(slice));
    if (slices.length > 1) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  return items;
}
