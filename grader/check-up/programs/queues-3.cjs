setImmediate(() => console.log('sky'));
queueMicrotask(() => process.nextTick(() => console.log('bee')));
(async () => {
  await Promise.resolve();
  console.log('ink');
})();
process.nextTick(() => console.log('elk'));
new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log('bay'));
Promise.resolve().then(() => console.log('lid')).then(() => console.log('oak'));
