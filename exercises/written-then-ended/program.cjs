const net = require('node:net');

const server = net.createServer((socket) => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  socket.write('hello', () => {
    console.log('written');
    socket.end(() => console.log('ended'));
  });
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
