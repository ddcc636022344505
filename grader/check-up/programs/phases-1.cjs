const fs = require('node:fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('kit'), 0);
  setImmediate(() => console.log('pea'));
});
