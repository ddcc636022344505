const util = require('util');
console.log(Buffer.from('ab').map((byte) => byte + 1).toString());
setImmediate(() => {
  console.log(new Buffer('a').length, Buffer('b').length);
  console.log(util.isArray([]), util.isArray(1));
  console.log(require('url').parse('/a?b').pathname);
  console.log(require('fs').existsSync(undefined));
  const both = util.promisify(async (done) => done());
  both();
  both();
  for (const message of ['old', 'older']) util.deprecate(() => {}, message, 'OWN1')();
});
