// Three connections wait at once. Does an immediate get in between their callbacks?
const net = require('net');
let count = 0;
const server = net.createServer(() => {
  const number = ++count;
  console.log('connection', number);
  setImmediate(() => {
    console.log('immediate', number);
    if (number === 3) process.exit();
  });
});
server.listen(0, '127.0.0.1', () => {
  for (let client = 0; client < 3; client++) net.connect(server.address().port, '127.0.0.1');
});
