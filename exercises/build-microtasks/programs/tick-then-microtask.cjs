setTimeout(() => console.log('timer'), 0);
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => {
  console.log('tick');
  process.nextTick(() => console.log('nested tick'));
});
