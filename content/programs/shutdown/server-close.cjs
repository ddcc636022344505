const net = require('node:net');

const server = net.createServer((socket) => {
  server.close(() => console.log('closed'));
  console.log('listening:', server.listening);

  setTimeout(() => {
    console.log('answering');
    socket.end('your page');
  }, 50);
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
