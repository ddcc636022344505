process.on('SIGTERM', () => console.log('SIGTERM'));
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('saved'));
});

Promise.reject(new Error('a bug'));
