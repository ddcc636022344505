// Two sockets are destroyed together. Only the first has a read under way.
const net = require('net');
const sockets = [];
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  if (sockets.push(socket) < 2) return;
  sockets[0].resume().on('close', () => console.log('reading socket'));
  sockets[1].on('close', () => console.log('paused socket'));
  setImmediate(() => {
    sockets[1].destroy();
    sockets[0].destroy();
    server.close();
  });
});
server.listen(0, '127.0.0.1', () => {
  const connect = () => net.connect(server.address().port, '127.0.0.1').pause();
  connect().on('connect', connect);
});
