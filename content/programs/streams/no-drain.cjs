const { once } = require('node:events');
const { PassThrough } = require('node:stream');

const client = new PassThrough({ highWaterMark: 4 });
client.on('close', () => console.log('the client has gone'));
setImmediate(() => client.destroy());

(async () => {
  try {
    if (!client.write('a long page')) await once(client, 'drain');
    console.log('sent');
  } finally {
    console.log('cleaned up');
  }
})();
