const net = require('node:net');

const sockets = {};
const names = ['a', 'b', 'c'];

// Paused: on Windows, a socket that is reading takes an iteration more to close.
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  const name = names.shift();
  sockets[name] = socket.on('close', () => console.log(name, 'closed'));
  if (names.length > 0) return connect();
  sockets.a.destroy();
  sockets.b.destroy();
  sockets.c.destroy();
  server.close();
});

const connect = () => net.connect(server.address().port, '127.0.0.1').pause();
server.listen(0, '127.0.0.1', connect);
