const fs = require('node:fs');
const net = require('node:net');

const server = net.createServer((socket) => socket.end('hello'));
server.listen(0, '127.0.0.1', () => {
  console.log('listening');
  net.connect(server.address().port, '127.0.0.1').on('data', (data) => {
    console.log(`socket: ${data}`);
    fs.stat(__filename, () => console.log('file: found'));
    server.close();
    console.log('closing');
  });
});
console.log('script done');
