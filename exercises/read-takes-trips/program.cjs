const fs = require('node:fs');

fs.readFile(__filename, () => console.log('read'));
setImmediate(() => {
  console.log('immediate 1');
  setImmediate(() => console.log('immediate 2'));
});

const until = Date.now() + 30;
while (Date.now() < until);
