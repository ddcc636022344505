const net = require('node:net');

const server = net.createServer((socket) => {
  let writes = 0;
  function again() {
    if (++writes < 10) socket.write('x', again);
    else socket.end();
  }

  setImmediate(() => console.log('immediate, after', writes, 'callbacks'));
  socket.write('x', again);
  server.close();
});

server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
});
