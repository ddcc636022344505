const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1');

setTimeout(() => {
  console.log('first timer');
  server.close();
}, 20).unref();
setTimeout(() => console.log('second timer'), 500).unref();

process.on('exit', () => console.log('exit'));
