const fs = require('node:fs');

setTimeout(() => console.log('timer'), 200);
fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() => console.log('immediate'));
});
