// A trip that calls nobody back wakes the poll, and a job from a socket's callback joins it.
const fs = require('node:fs');
const net = require('node:net');
const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };

const server = net.createServer((socket) => {
  socket.once('data', () => {
    fs.stat('.', () => console.log('stat'));
    setImmediate(() => console.log('immediate'));
    block(30);
    socket.destroy();
    server.close();
  });
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume();
  setTimeout(() => {
    client.write('x');
    block(10);
    fs.readFile(__filename, () => {});
    block(30);
  }, 50);
});
