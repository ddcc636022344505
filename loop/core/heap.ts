export interface HeapItem {
  /** Where the item sits in its heap, or -1. Kept so that removal needs no search. */
  heapIndex: number;
}

/** A binary min-heap. */
export class Heap<Item extends HeapItem> {
  /** Never shortened: an array that is emptied and filled again is reallocated each time. */
  private readonly slots: (Item | undefined)[] = [undefined];
  private size = 0;
  private readonly precedes: (a: Item, b: Item) => boolean;

  constructor(precedes: (a: Item, b: Item) => boolean) {
    this.precedes = precedes;
  }

  /** In no particular order. */
  get items(): readonly Item[] {
    return this.slots.filter((item) => item !== undefined);
  }

  peek(): Item | undefined {
    return this.slots[0];
  }

  insert(item: Item): void {
    this.place(item, this.size++);
    this.siftUp(item);
  }

  remove(item: Item): void {
    const index = item.heapIndex;
    if (index < 0) return;
    item.heapIndex = -1;
    const last = this.slots[--this.size];
    this.slots[this.size] = undefined;
    if (last === undefined || last === item) return;
    this.place(last, index);
    this.reorder(last);
  }

  /** Call after an item's key has changed. */
  reorder(item: Item): void {
    if (!this.siftUp(item)) this.siftDown(item);
  }

  private siftUp(item: Item): boolean {
    const start = item.heapIndex;
    while (item.heapIndex > 0) {
      const parent = this.slots[(item.heapIndex - 1) >> 1];
      if (parent === undefined || !this.precedes(item, parent)) break;
      this.swap(item, parent);
    }
    return item.heapIndex !== start;
  }

  private siftDown(item: Item): void {
    for (;;) {
      const left = this.slots[item.heapIndex * 2 + 1];
      if (left === undefined) return;
      const right = this.slots[item.heapIndex * 2 + 2];
      const child = right !== undefined && this.precedes(right, left) ? right : left;
      if (!this.precedes(child, item)) return;
      this.swap(item, child);
    }
  }

  private swap(a: Item, b: Item): void {
    const index = a.heapIndex;
    this.place(a, b.heapIndex);
    this.place(b, index);
  }

  private place(item: Item, index: number): void {
    this.slots[index] = item;
    item.heapIndex = index;
  }
}
