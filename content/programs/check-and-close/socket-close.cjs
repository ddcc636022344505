const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('close event'));
  socket.destroy();
  console.log('destroyed:', socket.destroyed);
  setImmediate(() => console.log('immediate'));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
});
