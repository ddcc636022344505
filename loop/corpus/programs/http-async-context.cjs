// Which store a request's listeners see.
const http = require('http');
const storage = new (require('async_hooks').AsyncLocalStorage)();
const show = (label) => () => console.log(label, storage.getStore());
const server = http.createServer((request, response) => {
  show('handler')();
  storage.run('request', () => setImmediate(() => response.on('finish', show('finish')).end()));
  request.socket.on('close', show('socket close'));
  server.close();
});
storage.run('server', () => server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
}));
