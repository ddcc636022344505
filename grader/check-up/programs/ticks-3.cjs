setImmediate(() => console.log('fig'));
process.nextTick(() => {
  queueMicrotask(() => console.log('owl'));
  process.nextTick(() => console.log('kit'));
});
