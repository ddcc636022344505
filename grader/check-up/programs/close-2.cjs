const net = require('node:net');

const server = net.createServer();
server.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('wax'));
  server.close(() => console.log('sky'));
  console.log('gem');
});
