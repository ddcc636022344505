// The data is there before the socket begins to read, in check.
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  server.close();
  client.end('hello', () =>
    setImmediate(() => {
      socket.on('data', () => {
        console.log('data');
        setImmediate(() => console.log('immediate'));
      });
      socket.on('end', () => console.log('end')).resume();
    }),
  );
});
const client = new net.Socket();
server.listen(0, '127.0.0.1', () => client.connect(server.address().port, '127.0.0.1').resume());
