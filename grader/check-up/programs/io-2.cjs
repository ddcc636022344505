const crypto = require('node:crypto');
const fs = require('node:fs');
const net = require('node:net');

const server = net.createServer();
server.on('close', () => console.log('gem'));
setImmediate(() => console.log('tea'));
setTimeout(() => console.log('yak'), 0);
// Hashing takes a few hundred milliseconds.
crypto.pbkdf2('a', 'b', 3e5, 8, 'sha512', () => console.log('nut'));
fs.readFile(__filename, 'utf8', () => console.log('ash'));
server.close();
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
