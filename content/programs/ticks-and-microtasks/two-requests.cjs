const http = require('node:http');
const net = require('node:net');

const server = http.createServer((request, response) => {
  console.log('request', request.url);
  queueMicrotask(() => console.log('microtask of', request.url));
  response.end();
});

server.listen(0, '127.0.0.1', () => {
  const get = (path) => `GET ${path} HTTP/1.1\r\nHost: here\r\n\r\n`;
  const client = net.connect(server.address().port, '127.0.0.1');
  client.end(get('/1') + get('/2'));
  client.resume().on('close', () => server.close());
});
