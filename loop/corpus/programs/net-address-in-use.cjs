// A second server on the same port hears of it in a tick, not from listen().
const net = require('net');
const first = net.createServer().listen(0, '127.0.0.1', () => {
  const second = net.createServer().listen(first.address().port, '127.0.0.1');
  second.on('error', (error) => {
    console.log(error.code, second.listening);
    second.close((error) => console.log(error.code));
    first.close(() => console.log('first closed'));
  });
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});
