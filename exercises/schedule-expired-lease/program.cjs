const fs = require('node:fs');

const waiting = ['a', 'b', 'c'];
const valid = new Set();
let lease;

function release() {
  clearTimeout(lease);
  const worker = waiting.shift();
  if (!worker) return;

  for (const other of valid) console.log(`${worker} takes the lock from ${other}`);
  valid.add(worker);
  lease = setTimeout(function expire() {
    valid.delete(worker);
    release();
  }, 10);

  fs.stat(__filename, function finish() {
    valid.delete(worker);
    release();
  });
}

release();
process.on('exit', () => console.log('all done'));
