const { once } = require('node:events');
const { Writable } = require('node:stream');

const disk = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write(row, _, done) {
    setTimeout(() => {
      console.log('stored', row);
      done();
    }, 10);
  },
});

(async () => {
  for (const row of ['a', 'b', 'c']) {
    console.log('write', row);
    if (!disk.write(row)) await once(disk, 'drain');
  }
})();
