const fs = require('node:fs');

setImmediate(() => {
  const timer = setTimeout(() => console.log('the disk timed out'), 50);
  fs.stat(__filename, () => {
    clearTimeout(timer);
    console.log('the disk answered');
  });

  const until = Date.now() + 100;
  while (Date.now() < until);
});
