// A write larger than the kernel's buffer calls back only once the reader has caught up.
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  let total = 0;
  setImmediate(() => setImmediate(() => {
    console.log('reading');
    socket.on('data', (chunk) => (total += chunk.length)).resume();
  }));
  socket.on('end', () => console.log('read', total));
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('has room:', client.write(Buffer.alloc(8e6), () => console.log('written')));
    client.on('drain', () => console.log('drain') || client.end());
  });
});
