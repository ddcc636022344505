queueMicrotask(() => {
  console.log('oak');
  queueMicrotask(() => console.log('rug'));
});
process.nextTick(() => console.log('dew'));
