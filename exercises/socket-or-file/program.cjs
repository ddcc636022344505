const fs = require('node:fs');
const net = require('node:net');

const server = net.createServer((socket) => {
  console.log('connection');
  socket.destroy();
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
  fs.stat(__filename, () => console.log('stat'));
});
