let jobs = 0;
const log = (text) => console.log(`${jobs} ${text}`);
const plain = (name) => ({ [Symbol.dispose]: () => log(`dispose ${name}`) });
const slow = (name) => ({ [Symbol.asyncDispose]: async () => log(`async dispose ${name}`) });
const failing = (name) => ({ [Symbol.dispose]() { throw new Error(name); } });

function early() {
  using a = plain('a'), b = plain('b');
  using nothing = null
  return hoisted();
  function hoisted() { return 'returned'; }
}
log(early());

for (using each of [plain('first'), plain('second')]) if (each) continue;

try {
  using a = failing('in disposal');
  throw new Error('in the body');
} catch (error) {
  log(`${error.name} ${error.error.message}, ${error.suppressed.message}`);
}
for (const bad of [1, {}]) {
  try {
    using a = bad;
  } catch (error) {
    log(error.name);
  }
}

function* steps() {
  using held = plain('held by a generator');
  yield 1;
}
for (const step of steps()) break;

{
  using timer = setTimeout(() => log('never'), 1);
}

(async () => {
  {
    await using a = slow('a');
    using b = plain('b');
    await using c = plain('c');
  }
  log('mixed');
  {
    using a = plain('a');
    await using b = null, c = undefined;
  }
  log('nulls');
  for await (await using each of [slow('in a loop')]) log('turn');
  try {
    await using a = failing('rejected');
  } catch (error) {
    log(error.message);
  }
  {
    await using stack = new AsyncDisposableStack();
    stack.defer(() => log('deferred'));
    stack.adopt('adopted', log);
    stack.use(slow('used'));
    await using moved = stack.move();
    log(`${stack.disposed} ${moved.disposed}`);
  }
  log('done');
})();

(function count() {
  if (++jobs < 40) queueMicrotask(count);
})();
