// A request made in the previous response's end listener is too early to reuse its socket.
const http = require('http');
const server = http.createServer((request, response) => response.end());
server.on('connection', () => console.log('connection'));
function get(then) {
  const request = http.get({ host: '127.0.0.1', port: server.address().port }, (response) => {
    console.log('reused:', request.reusedSocket);
    response.resume().on('end', then);
  });
}
server.listen(0, '127.0.0.1', () => get(() => get(async () => {
  await null;
  get(() => server.close(() => console.log('closed')));
})));
