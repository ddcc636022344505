const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  server.close(() => console.log('server close'));
  console.log('listening');
});
