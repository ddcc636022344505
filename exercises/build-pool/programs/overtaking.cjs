const crypto = require('node:crypto');
const fs = require('node:fs');

const hash = (callback) => crypto.pbkdf2('secret', 'salt', 100_000, 64, 'sha512', callback);

hash(() => console.log('hash'));
fs.stat(__filename, () => console.log('stat'));
