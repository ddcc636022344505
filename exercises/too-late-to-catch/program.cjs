process.on('unhandledRejection', (reason) => console.log('unhandled', reason));

const a = Promise.reject('a');
const b = Promise.reject('b');

setImmediate(() => a.catch(() => console.log('caught a')));
process.nextTick(() => b.catch(() => console.log('caught b')));
