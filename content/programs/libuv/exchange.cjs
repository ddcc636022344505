const net = require('node:net');

const server = net.createServer((socket) => {
  socket.on('data', (data) => socket.end(`${data} pong`));
});

server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('ping');
  client.on('data', (data) => console.log(`${data}`));
  client.on('close', () => server.close());
});
