// A request is destroyed after all of its response has arrived.
const http = require('http');
const server = http.createServer((request, response) => response.end('done'));
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    setImmediate(() => {
      request.destroy();
      console.log('complete:', response.complete, 'socket destroyed:', request.socket.destroyed);
      server.close();
    });
  });
});
