// A shutdown asked for in poll calls back in the pending pass that follows it, before check.
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('finish', () => console.log('finish')).resume();
  socket.end();
  setImmediate(() => console.log('immediate'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
