const net = require('node:net');

const server = net.createServer((socket) => {
  setTimeout(() => socket.end('a late answer'), 300);
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.setTimeout(50, () => console.log('timeout; destroyed:', client.destroyed));
  });
  client.on('data', (data) => console.log(`${data}`));
});
