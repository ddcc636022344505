const { Heap } = load();
// Items are empty objects, so `before` is the only way to learn their order.
const deadlines = new Map();
let comparisons = 0;
const heap = new Heap((a, b) => {
  comparisons++;
  if (!deadlines.has(a) || !deadlines.has(b)) throw new Error('before() was given something that was never pushed');
  return deadlines.get(a) < deadlines.get(b);
});

function push(deadline) {
  const item = {};
  deadlines.set(item, deadline);
  heap.push(item);
}

if (input.steps) {
  for (const step of input.steps) {
    if (typeof step === 'number') push(step);
    else report(`${step}: ${deadlines.get(heap[step]()) ?? 'nothing'}`);
  }
} else {
  let state = (input.seed % 2147483646) + 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const held = [];
  const popped = new Set();
  let mistakes = 0;
  let operations = 0;
  for (let pushes = 0; pushes < input.pushes || held.length > 0; operations++) {
    if (pushes < input.pushes && (held.length === 0 || random(4) > 0)) {
      pushes++;
      held.push(random(input.range));
      push(held.at(-1));
    } else {
      const [least] = held.splice(held.indexOf(Math.min(...held)), 1);
      const [top, item] = [heap.peek(), heap.pop()];
      if (top !== item || popped.has(item) || deadlines.get(item) !== least) mistakes++;
      popped.add(item);
    }
  }
  report(`wrong items popped: ${mistakes}`);
  const each = comparisons / operations;
  report(each <= 2 * Math.log2(input.pushes) ? 'few comparisons' : `${Math.round(each)} comparisons for each operation`);
}
