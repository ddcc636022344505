// Two connections wait while the thread is busy.
const net = require('net');
let count = 0;
const server = net.createServer({ pauseOnConnect: true }, () => {
  console.log('connection');
  setImmediate(() => {
    console.log('immediate');
    if (++count === 2) process.exit();
  });
});
server.listen(0, '127.0.0.1', () => {
  for (const _ of [1, 2]) net.connect(server.address().port, '127.0.0.1').pause();
  process.nextTick(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200));
});
