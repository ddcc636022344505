const net = require('node:net');

const first = net.createServer().listen(0, '127.0.0.1', () => {
  const second = net.createServer();
  second.on('error', (error) => {
    console.log('event', error.code);
    first.close();
  });

  try {
    second.listen(first.address().port, '127.0.0.1', () => console.log('listening'));
    console.log('returned');
  } catch (error) {
    console.log('thrown', error.code);
  }
});
