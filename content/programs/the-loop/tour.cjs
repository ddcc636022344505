const net = require('node:net');

// Paused: on Windows, a socket that is reading takes an iteration more to close.
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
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
