const fs = require('fs');
const zlib = require('zlib');
const { pipeline } = require('stream/promises');
(async () => {
  fs.writeFileSync('plain.txt', 'event loop '.repeat(5000));
  await pipeline(fs.createReadStream('plain.txt'), zlib.createGzip(), fs.createWriteStream('plain.gz'));
  console.log('compressed');
  const gunzip = fs.createReadStream('plain.gz').pipe(zlib.createGunzip());
  for await (const chunk of gunzip) console.log(chunk.length);
  fs.unlinkSync('plain.txt');
  fs.unlinkSync('plain.gz');
  zlib.gunzip('not gzip', (e) => {
    console.log(e.code, e.errno, e.message);
    zlib.inflate(zlib.deflateSync('hello').subarray(0, 5), (e) => console.log(e.code, e.message));
  });
})();
