// A half-open socket answers after its idle timeout, which closes nothing by itself.
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  socket.resume().on('end', () => {
    console.log('server: end', socket.readyState);
    socket.setTimeout(20, () => console.log('timeout', socket.destroyed) || socket.end('late'));
  });
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').end();
  client.on('data', (chunk) => console.log(`client: ${chunk}`)).on('close', () => console.log('client: close'));
});
