version: 1
right:
  - name: recursive swaps
    code: |
      export class Heap {
        #a = [];
        constructor(before) { this.before = before; }
        #swap(i, j) { [this.#a[i], this.#a[j]] = [this.#a[j], this.#a[i]]; }
        #up(i, parent = Math.floor((i - 1) / 2)) {
          if (i > 0 && this.before(this.#a[i], this.#a[parent])) this.#swap(i, parent), this.#up(parent);
        }
        #down(i) {
          const best = [2 * i + 1, 2 * i + 2].reduce((x, y) => (y < this.#a.length && this.before(this.#a[y], this.#a[x]) ? y : x), i);
          if (best !== i) this.#swap(i, best), this.#down(best);
        }
        peek() { return this.#a[0]; }
        push(item) { this.#up(this.#a.push(item) - 1); }
        pop() {
          if (this.#a.length > 1) this.#swap(0, this.#a.length - 1);
          const top = this.#a.pop();
          this.#down(0);
          return top;
        }
      }
  - name: a sorted array, with binary search
    code: |
      exports.Heap = class {
        items = [];
        constructor(before) { this.before = before; }
        push(item) {
          let [low, high] = [0, this.items.length];
          while (low < high) {
            const middle = (low + high) >> 1;
            if (this.before(item, this.items[middle])) low = middle + 1;
            else high = middle;
          }
          this.items.splice(low, 0, item);
        }
        peek() { return this.items.at(-1); }
        pop() { return this.items.pop(); }
      };
  - name: a skew heap
    code: |
      exports.Heap = function Heap(before) {
        let root;
        const merge = (a, b) => {
          if (!a || !b) return a ?? b;
          if (before(b.item, a.item)) [a, b] = [b, a];
          return { item: a.item, left: merge(a.right, b), right: a.left };
        };
        this.peek = () => root?.item;
        this.push = (item) => void (root = merge(root, { item }));
        this.pop = () => {
          const top = root?.item;
          root = merge(root?.left, root?.right);
          return top;
        };
      };
wrong:
  - name: a linear search
    code: |
      exports.Heap = class {
        items = [];
        constructor(before) { this.before = before; }
        push(item) {
          const index = this.items.findIndex((other) => this.before(item, other));
          this.items.splice(index < 0 ? this.items.length : index, 0, item);
        }
        peek() { return this.items[0]; }
        pop() { return this.items.shift(); }
      };
  - name: the wrong parent
    edit:
      - ['(hole - 1) >> 1', 'hole >> 1']
  - name: looks only at the left child
    edit:
      - ["      if (child + 1 < items.length && this.before(items[child + 1], items[child])) child++;\n", '']
  - name: puts the last item back
    edit:
      - ["    if (items.length === 0) return top;\n", '']
  - name: takes a falsy item for none
    edit:
      - ['items.length === 0) return top', '!last || items.length === 0) return top']
  - name: compares for itself
    edit:
      - ['!this.before(item, items[parent])', '!(item < items[parent])']
