const crypto = require('node:crypto');

setTimeout(() => console.log('timer'), 5);
crypto.pbkdf2('secret', 'salt', 100_000, 64, 'sha512', () => console.log('hash'));
