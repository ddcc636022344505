const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('close', () => console.log('socket closed'));
  socket.end('hello', () => console.log('written'));
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', (data) => console.log(`got ${data}`));
});
