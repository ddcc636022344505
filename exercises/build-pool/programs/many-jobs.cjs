const fs = require('node:fs');

let left = 5;
for (let job = 1; job <= 5; job++) {
  fs.stat(__filename, () => {
    if (left === 5) console.log(job === 5 ? 'job 5 is first' : 'job 5 has to wait');
    if (--left === 0) console.log('all five are done');
  });
}
