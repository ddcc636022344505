// A refused connection with a write waiting, then the same socket connecting again.
const net = require('net');
const server = net.createServer((socket) => {
  socket.end('welcome');
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const client = net.connect(port, '127.0.0.1');
  client.write('early', (error) => console.log('write callback', error.code));
  client.on('data', (chunk) => console.log(`data ${chunk}`));
  client.on('error', (error) => {
    console.log(error.code, error.syscall);
    setImmediate(() => console.log('immediate'));
  });
  client.on('close', (hadError) => {
    console.log('close', hadError);
    if (hadError) server.listen(port, '127.0.0.1', () => client.connect(port, '127.0.0.1'));
  });
});
