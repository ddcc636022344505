queueMicrotask(() => {
  process.nextTick(() => console.log('oak'));
  queueMicrotask(() => console.log('tea'));
});
process.nextTick(() => console.log('cod'));
