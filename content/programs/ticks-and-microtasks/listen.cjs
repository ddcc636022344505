const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1');
console.log('listen() has returned');

server.on('listening', () => {
  console.log('listening');
  server.close();
});
setImmediate(() => console.log('the loop has started'));
