process.nextTick(() => {
  console.log('tick 1');
  queueMicrotask(() => console.log('micro 2'));
  process.nextTick(() => console.log('tick 2'));
});

queueMicrotask(() => {
  console.log('micro 1');
  process.nextTick(() => console.log('tick 3'));
  queueMicrotask(() => console.log('micro 3'));
});

setImmediate(() => console.log('immediate'));
