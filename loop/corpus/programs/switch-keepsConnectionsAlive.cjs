// What the global agent asks of the server.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log(request.headers.connection);
  response.end();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    response.resume().on('end', () => server.close(() => console.log('closed')));
  });
});
