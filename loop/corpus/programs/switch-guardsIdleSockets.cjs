// The server closes a connection that is idle in the client's pool.
const http = require('http');
const server = http.createServer((request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port }, (r) => r.resume());
  request.on('close', () => setImmediate(() => {
    request.socket.ref().on('end', () => console.log('end')).on('close', () => console.log('close'));
    server.close();
  }));
});
