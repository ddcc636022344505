const { PassThrough } = require('node:stream');

setImmediate(() => console.log('immediate'));
new PassThrough().on('close', () => console.log('stream close')).destroy();
