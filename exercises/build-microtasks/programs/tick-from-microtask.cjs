queueMicrotask(() => {
  console.log('microtask 1');
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('nested microtask'));
});
queueMicrotask(() => console.log('microtask 2'));
