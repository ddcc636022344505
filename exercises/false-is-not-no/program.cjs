const { Writable } = require('node:stream');

const disk = new Writable({
  objectMode: true,
  highWaterMark: 1,
  write(row, _, done) {
    console.log('storing', row);
    setImmediate(done);
  },
});

if (!disk.write('a')) {
  console.log('full; trying again');
  disk.once('drain', () => disk.write('a'));
}
