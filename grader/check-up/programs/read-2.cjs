const fs = require('node:fs');

setTimeout(() => {
  setImmediate(() => console.log('jam'));
  fs.readFile(__filename, 'utf8', () => console.log('fox'));
  block(50);
}, 0);
block(10);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
