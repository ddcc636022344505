const crypto = require('node:crypto');
const fs = require('node:fs');

const hash = (callback) => crypto.pbkdf2('secret', 'salt', 100_000, 64, 'sha512', callback);

for (let job = 0; job < 3; job++) hash(() => console.log('hash'));
fs.stat(__filename, () => {
  console.log('stat 1');
  fs.stat(__filename, () => console.log('stat 4'));
});
fs.stat(__filename, () => console.log('stat 2'));
fs.stat(__filename, () => console.log('stat 3'));
