import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from './heap.ts';

test('a heap gives its items up in order, after any removals and changes of key', () => {
  const fates = fc.array(fc.tuple(fc.nat(50), fc.constantFrom('stay', 'remove', 'change')));
  fc.assert(
    fc.property(fates, (entries) => {
      const heap = new Heap((a, b) => a.key < b.key);
      const items = entries.map(([key, fate]) => ({ key, fate, heapIndex: -1 }));
      for (const item of items) heap.insert(item);
      for (const item of items) {
        if (item.fate === 'remove') heap.remove(item);
        if (item.fate !== 'change') continue;
        item.key = 50 - item.key;
        heap.reorder(item);
      }
      const keys = [];
      for (let top = heap.peek(); top; top = heap.peek()) {
        keys.push(top.key);
        heap.remove(top);
      }
      const kept = items.filter(({ fate }) => fate !== 'remove').map(({ key }) => key);
      expect(keys).toEqual(kept.sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
