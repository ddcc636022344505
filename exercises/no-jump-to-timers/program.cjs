const fs = require('node:fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));

  const until = Date.now() + 30;
  while (Date.now() < until);
  console.log('stat');
});
