const fs = require('node:fs');

let left = 6;
for (let job = 0; job < 6; job++) {
  fs.stat(__filename, () => {
    if (--left === 0) console.log('all six are done');
  });
}
