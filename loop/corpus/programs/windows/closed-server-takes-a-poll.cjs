// Nothing is left but a server that was closed in check, and an unref'd immediate.
const server = require('net').createServer();
server.listen(0, '127.0.0.1', () =>
  setImmediate(() => {
    server.close();
    setImmediate(() => console.log('one more iteration')).unref();
    console.log('closed');
  }),
);
