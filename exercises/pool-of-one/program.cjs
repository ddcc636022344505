process.env.UV_THREADPOOL_SIZE = '1';
const crypto = require('node:crypto');
const fs = require('node:fs');

fs.readFile(__filename, () => console.log('read'));
crypto.pbkdf2('secret', 'salt', 20_000, 32, 'sha256', () => console.log('hash'));
fs.stat(__filename, () => console.log('stat'));
