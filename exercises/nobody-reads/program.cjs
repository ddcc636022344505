const { PassThrough, Readable, pipeline } = require('node:stream');

function copy(name, count) {
  const rows = Array.from({ length: count }, (_, index) => index);
  const buffer = new PassThrough({ objectMode: true, highWaterMark: 4 });
  pipeline(Readable.from(rows), buffer, (error) => console.log(name, error ? 'failed' : 'copied'));
}

copy('test data', 2);
copy('real data', 100);
process.on('exit', (code) => console.log('exit', code));
