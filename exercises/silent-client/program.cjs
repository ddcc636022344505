const net = require('node:net');

const names = ['first', 'second'];
const clients = [];
const connect = () => clients.push(net.connect(server.address().port, '127.0.0.1'));

const server = net.createServer((socket) => {
  const name = names.shift();
  console.log('reading from', name);
  socket.on('data', (data) => {
    console.log(`${name} says ${data}`);
    for (const client of clients) client.end();
    server.close();
  });

  if (name === 'first') connect();
  else clients[1].write('hello');
});

server.listen(0, '127.0.0.1', connect);
