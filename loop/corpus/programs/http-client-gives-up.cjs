// The client destroys its request in mid-response. What does the server hear, and in what order?
const http = require('http');
const server = http.createServer((request, response) => {
  for (const event of ['aborted', 'error', 'close']) request.on(event, () => console.log('request', event));
  response.on('finish', () => console.log('response finish')).on('close', () => console.log('response close'));
  response.write('first');
  server.close(() => console.log('server close'));
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', () => request.destroy()).on('error', (error) => console.log('client', error.message));
  });
});
