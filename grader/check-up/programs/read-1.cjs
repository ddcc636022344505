const fs = require('node:fs');

fs.readFile(__filename, () => console.log('lid'));
setImmediate(() => console.log('sky'));
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
