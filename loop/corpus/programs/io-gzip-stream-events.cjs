const zlib = require('zlib');
const gzip = zlib.createGzip();
for (const name of ['finish', 'end', 'close']) gzip.on(name, () => console.log(name));
gzip.on('data', (chunk) => console.log('data', chunk.toString('hex')));
gzip.write('hello ', () => console.log('written'));
gzip.flush(() => console.log('flushed'));
gzip.end('world', () => console.log('ended'));
