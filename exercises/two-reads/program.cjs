const fs = require('node:fs');

let left = 2;
for (const name of ['a', 'b']) {
  fs.readFile(__filename, () => {
    console.log('read', name);
    if (--left === 0) console.log('all read');
  });
}
console.log('waiting for', left);
