process.env.UV_THREADPOOL_SIZE = '1';
const crypto = require('node:crypto');
const net = require('node:net');

crypto.pbkdf2('secret', 'salt', 400_000, 32, 'sha256', () => console.log('hash'));

const server = net.createServer((socket) => {
  console.log('connection');
  socket.destroy();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
});
