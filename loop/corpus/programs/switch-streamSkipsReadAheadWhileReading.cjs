const { Readable } = require('stream');
let reads = 0;
const source = new Readable({ read: () => console.log('read', ++reads) });
source.unshift('a');
source.read(0);
setImmediate(() => {
  source.unshift('b');
  process.nextTick(() => console.log('tick'));
  source.push('c');
});
