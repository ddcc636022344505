// server.close() while a client has connected but sent nothing.
const http = require('http');
const net = require('net');
const server = http.createServer().on('connection', (socket) => {
  server.close();
  console.log('destroyed by close:', socket.destroyed);
  socket.destroy();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
