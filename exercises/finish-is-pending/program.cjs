const net = require('node:net');

const server = net.createServer((socket) => {
  socket.resume();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    setImmediate(() => console.log('immediate'));
    client.end(() => console.log('finish'));
    process.nextTick(() => console.log('tick'));
  });
});
