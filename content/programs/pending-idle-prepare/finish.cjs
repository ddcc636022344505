const net = require('net');

const server = net.createServer((socket) => {
  setImmediate(() => console.log('immediate'));
  socket.on('finish', () => console.log('finish'));
  socket.end();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
