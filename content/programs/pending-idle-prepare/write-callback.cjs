const net = require('node:net');

const server = net.createServer((socket) => {
  socket.write('hello', () => console.log('write callback'));
  Promise.resolve().then(() => console.log('promise'));
  socket.end(() => console.log('end callback'));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
