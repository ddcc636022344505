const crypto = require('node:crypto');
const fs = require('node:fs');
const net = require('node:net');

// Hashing takes a few hundred milliseconds.
crypto.pbkdf2('a', 'b', 3e5, 8, 'sha512', () => console.log('sky'));
fs.readFile(__filename, () => console.log('bee'));
setImmediate(() => {
  setImmediate(() => console.log('lid'));
  net.createServer().on('close', () => console.log('jam')).close();
});
setTimeout(() => setImmediate(() => console.log('oak')), 0);
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
