// The poll that delivers the hash may still owe the read, which the busy-wait has made overdue.
const crypto = require('node:crypto');
const fs = require('node:fs');

crypto.pbkdf2('a', 'b', 1e6, 8, 'sha512', () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate after the hash'));
});
fs.readFile(__filename, () => console.log('read'));
setImmediate(() => console.log('immediate'));
require('node:net').createServer().on('close', () => console.log('closed')).close();
for (const end = Date.now() + 50; Date.now() < end; );
