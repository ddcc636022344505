// Does a client ask for every address of a name, and report its attempts?
const net = require('net');
const server = net.createServer((socket) => {
  socket.end();
  server.close();
});
function lookup(name, options, found) {
  console.log('all addresses:', Boolean(options.all));
  if (options.all) process.nextTick(found, null, [{ address: '127.0.0.1', family: 4 }]);
  else process.nextTick(found, null, '127.0.0.1', 4);
}
server.listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, lookup }).resume();
  client.on('connectionAttempt', (address) => console.log('attempt', address));
  client.on('connect', () => console.log('connect'));
});
