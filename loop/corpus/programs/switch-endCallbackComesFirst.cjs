// The callback of end() against a finish listener that was added before it.
const http = require('http');
const server = http.createServer((request, response) => {
  response.on('finish', () => console.log('finish'));
  response.end('done', () => console.log('end callback'));
  server.close();
});
server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port, agent: false }));
