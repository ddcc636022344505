const crypto = require('node:crypto');
const fs = require('node:fs');

// Hashing takes a few hundred milliseconds.
crypto.pbkdf2('a', 'b', 3e5, 8, 'sha512', () => console.log('rug'));
setImmediate(() => {
  console.log('pea');
  fs.readdir(__dirname, () => console.log('zip'));
});
