// A write too large for the kernel's buffer is cut short by destroy().
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, () => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.write(Buffer.alloc(12e6), (error) => console.log('write callback', error?.code));
    client.destroy();
  });
  client.on('close', () => console.log('close'));
});
