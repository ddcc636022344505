// Two requests in one packet are handled at once, but answered in turn.
const http = require('http');
const net = require('net');
const server = http.createServer((request, response) => {
  console.log('request', request.url);
  response.on('finish', () => console.log('finish', request.url));
  if (request.url === '/slow') setImmediate(() => response.end());
  else response.end();
  process.nextTick(() => console.log('tick', request.url));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume().on('close', () => server.close());
  client.write('GET /slow HTTP/1.1\r\nHost: a\r\n\r\nGET /fast HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
});
