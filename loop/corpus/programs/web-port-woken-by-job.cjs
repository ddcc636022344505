// Ports and the pool wake the loop through one descriptor, and the pool's turn comes first.
const { stat } = require('node:fs');

const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => {
  console.log(text);
  port2.close();
});
stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  port1.postMessage('message');
  console.log('stat');
});
