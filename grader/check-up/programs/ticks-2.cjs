setImmediate(() => console.log('oak'));
Promise.resolve().then(() => console.log('elk'));
process.nextTick(() => console.log('ink'));
queueMicrotask(() => console.log('pea'));
