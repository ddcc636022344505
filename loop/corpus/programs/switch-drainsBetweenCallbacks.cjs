// A tick queued by the first of two immediates.
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  console.log('first');
});
setImmediate(() => console.log('second'));
