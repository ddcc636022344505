// Two writes in one tick, as the client sees them.
const http = require('http');
const server = http.createServer((request, response) => {
  response.write('a');
  response.write('b');
  response.end();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', (chunk) => console.log(`data ${chunk}`)).on('end', () => server.close());
  });
});
