// A socket is ended in check, while a message to it is already waiting for the next poll.
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', () => console.log('data'));
  socket.on('finish', () => console.log('finish'));
  setImmediate(() => {
    client.write('x');
    socket.end();
  });
  server.close();
});
const client = new net.Socket();
server.listen(0, '127.0.0.1', () => client.connect(server.address().port, '127.0.0.1').resume());
