setImmediate(() => {
  console.log('immediate 1');
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => clearImmediate(second));
});
const second = setImmediate(() => console.log('immediate 2'));
setImmediate(() => console.log('immediate 3'));
