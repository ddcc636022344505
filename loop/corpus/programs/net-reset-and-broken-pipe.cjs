// A reset, and then writes to a peer that has closed: the first succeeds, the second fails.
const net = require('net');
let connections = 0;
const server = net.createServer((socket) => {
  if (++connections === 1) socket.on('data', () => socket.resetAndDestroy());
  else socket.destroy();
});
server.listen(0, '127.0.0.1', () => {
  const options = { host: '127.0.0.1', port: server.address().port, allowHalfOpen: true };
  net.connect(options).on('error', (error) => {
    console.log(error.message);
    const client = net.connect(options).resume().on('error', (error) => console.log(error.message));
    client.on('end', () => client.write('a', (first) => {
      client.write('b', (second) => console.log(first?.code, second?.code));
      server.close();
    }));
  }).write('hello');
});
