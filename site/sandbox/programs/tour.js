const fs = require('node:fs');

setTimeout(() => console.log('timeout'), 50);

fs.stat(__filename, function onStat() {
  console.log('file');
  setTimeout(() => console.log('zero timer'), 0);
  setImmediate(() => console.log('immediate'));
});

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));

console.log('main script');
