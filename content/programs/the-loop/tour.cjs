const net = require('node:net');

const server = net.createServer((socket) => {
  console.log('poll');
  setTimeout(() => console.log('timers'), 0);
  socket.on('close', () => console.log('close'));
  setImmediate(() => console.log('check'));
  socket.destroy();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
});
