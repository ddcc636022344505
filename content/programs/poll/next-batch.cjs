const fs = require('node:fs');

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('second stat'));
  setImmediate(() => console.log('immediate'));

  const until = Date.now() + 30;
  while (Date.now() < until);
});
