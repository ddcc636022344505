// After a prompt answer, the second and third of three writes wait for an acknowledgement.
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', (chunk) => {
    console.log(`data ${chunk}`);
    if (String(chunk) === 'hello') socket.write('go on');
    if (String(chunk).endsWith('c')) socket.end();
  });
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('hello'));
  client.on('data', () => ['a', 'b', 'c'].forEach((letter) => client.write(letter)));
});
