const net = require('node:net');

const server = net.createServer((socket) => {
  setTimeout(() => console.log('timer'), 0);
  socket.on('close', () => console.log('close'));
  socket.destroy();
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
});
