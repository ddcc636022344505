const net = require('node:net');

const sockets = [];
// Paused: on Windows, a socket that is reading takes an iteration more to close.
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  const number = sockets.push(socket);
  socket.on('close', () => console.log('closed', number));
  if (number < 2) return;
  sockets[0].destroy();
  sockets[1].destroy();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 2; i++) {
    net.connect(server.address().port, '127.0.0.1').pause();
  }
});
