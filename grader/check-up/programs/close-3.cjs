const net = require('node:net');

setTimeout(() => {
  net.createServer().on('close', () => console.log('ash')).close();
  queueMicrotask(() => console.log('hen'));
}, 10);
