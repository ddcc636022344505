// How many ticks after its answer is finished a request ends and closes.
const http = require('http');
const server = http.createServer((request, response) => {
  request.on('end', () => console.log('request end')).on('close', () => console.log('request close'));
  response.end().on('finish', function count(tick = 0) {
    console.log('tick', tick);
    if (tick < 5) process.nextTick(count, tick + 1);
  });
  server.close();
});
server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port, agent: false }));
