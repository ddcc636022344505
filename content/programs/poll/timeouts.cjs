const fs = require('node:fs');

setImmediate(() => console.log('immediate'));

setTimeout(() => {
  console.log('timer');
  fs.stat(__filename, () => console.log('stat'));
}, 100);
