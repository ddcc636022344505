const crypto = require('node:crypto');
const fs = require('node:fs');
const net = require('node:net');

// Hashing takes a few hundred milliseconds.
crypto.pbkdf2('a', 'b', 3e5, 8, 'sha512', () => {
  const server = net.createServer();
  setImmediate(() => console.log('fox'));
  server.on('close', () => console.log('rug'));
  server.close();
});
setImmediate(() => console.log('dew'));
fs.readFile(__filename, () => console.log('urn'));
setTimeout(() => console.log('pin'), 10);
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
