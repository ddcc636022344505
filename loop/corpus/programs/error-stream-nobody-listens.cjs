const { Writable } = require('stream');
const sink = () => new Writable({ write: (chunk, encoding, done) => done() }).end();
sink().on('error', (error) => console.error(error)).write('late');
require('zlib').gunzip('not packed', (error) => {
  console.error(error);
  require('fs').createReadStream('missing');
});
