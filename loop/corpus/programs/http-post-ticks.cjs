// Ticks run after a piece of the request's body, but not between its head and that piece.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log('request');
  process.nextTick(() => console.log('tick: buffered', request.readableLength, 'complete', request.complete));
  setImmediate(() => {
    console.log('immediate: complete', request.complete);
    request.pipe(response);
  });
});
server.listen(0, '127.0.0.1', () => {
  http.request({ host: '127.0.0.1', port: server.address().port, agent: false, method: 'POST' }, async (response) => {
    for await (const chunk of response) console.log(`echo ${chunk}`);
    server.close();
  }).end('body');
});
