const { EventEmitter } = require('node:events');

const job = new EventEmitter();
job.emit('done');
job.on('done', () => console.log('rug'));
new Promise((resolve) => {
  console.log('pin');
  resolve();
}).then(() => {
  setTimeout(() => console.log('tea'), 1);
  setImmediate(() => console.log('lid'));
});
console.log('zip');
