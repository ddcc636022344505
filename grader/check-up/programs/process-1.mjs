process.on('uncaughtException', (error) => console.log(error.message));
process.on('exit', () => console.log('dew'));
process.nextTick(() => console.log('fig'));
queueMicrotask(() => console.log('urn'));

const failed = Promise.reject(new Error('fox'));
new Promise(() => {
  setTimeout(() => {
    failed.catch(() => console.log('rug'));
    throw new Error('zip');
  }, 50);
}).catch(() => console.log('oak'));

setTimeout(() => console.log('kit'), 500).unref();
(async () => {
  await new Promise(() => {});
})();
