process.env.UV_THREADPOOL_SIZE = '1';
const crypto = require('node:crypto');
const fs = require('node:fs');

// Windows may ignore line 1 and keep four threads. There, three of them are put out of the way.
if (process.platform === 'win32') {
  for (let i = 0; i < 3; i++) crypto.pbkdf2('busy', 'salt', 1_000_000, 32, 'sha256', () => {});
}

fs.readFile(__filename, () => console.log('read'));
crypto.pbkdf2('secret', 'salt', 20_000, 32, 'sha256', () => console.log('hash'));
fs.stat(__filename, () => console.log('stat'));
