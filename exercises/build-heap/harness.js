const { Heap } = load();
/** "A small multiple of log n", on average over the pushes, and over the pops. */
const MULTIPLE = 4;

function heapOf(before) {
  const heap = new Heap(before);
  for (const name of ['push', 'peek', 'pop']) if (typeof heap[name] !== 'function') fail(`\`Heap\` has no \`${name}\` method`);
  return heap;
}

/** Plain numbers, in one heap or in several side by side. */
function followSteps() {
  const heaps = input.orders.map((order) => heapOf(order === 'least' ? (a, b) => a < b : (a, b) => a > b));
  for (const step of input.steps) {
    if (typeof step === 'number') for (const heap of heaps) heap.push(step);
    else report(`${step}: ${heaps.map((heap) => String(heap[step]())).join(', ')}`);
  }
}

/** Items are empty objects, so `before` is the only way to learn their order. */
function countComparisons() {
  const deadlines = new Map();
  const costs = { push: 0, peek: 0, pop: 0 };
  let operation;
  const heap = heapOf((a, b) => {
    if (!deadlines.has(a) || !deadlines.has(b)) fail('`before` is given something that was never pushed');
    if (operation === 'peek') fail('`peek` compares items');
    costs[operation]++;
    return deadlines.get(a) < deadlines.get(b);
  });
  const call = (name, ...args) => heap[(operation = name)](...args);

  let state = (input.seed % 2147483646) + 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const held = [];
  const popped = new Set();
  for (let pushes = 0; pushes < input.pushes || held.length > 0; ) {
    if (pushes < input.pushes && (held.length === 0 || random(4) > 0)) {
      const item = {};
      held.push(++pushes * (input.trend ?? 0) + random(input.range));
      deadlines.set(item, held.at(-1));
      call('push', item);
    } else {
      const [least] = held.splice(held.indexOf(Math.min(...held)), 1);
      const [top, item] = [call('peek'), call('pop')];
      if (deadlines.get(item) !== least) fail(`\`pop\` gives ${deadlines.get(item) ?? String(item)}, and the first item is ${least}`);
      if (popped.has(item)) fail('`pop` gives an item that it has given before');
      if (top !== item) fail('`peek` and `pop` give different items');
      popped.add(item);
    }
  }
  for (const name of ['push', 'pop']) {
    const each = Math.round(costs[name] / input.pushes);
    if (each > MULTIPLE * Math.log2(input.pushes)) fail(`with ${input.pushes} items, a \`${name}\` takes ${each} comparisons on average`);
  }
  report(`then: ${String(call('pop'))}`);
}

if (input.steps) followSteps();
else countComparisons();
