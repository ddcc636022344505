const { Writable } = require('node:stream');

const disk = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write: (row, _, done) => setTimeout(done, 10),
});

for (const row of ['a', 'b', 'c', 'd']) {
  console.log(disk.write(row), 'holding', disk.writableLength);
}
