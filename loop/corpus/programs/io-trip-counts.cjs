// Counts each call's trips to the pool, by letting a chain of one-trip calls share its only thread.
process.env.UV_THREADPOOL_SIZE = 1;
const fs = require('fs');
const zlib = require('zlib');
const { promisify } = require('util');
const calls = {
  mkdir: () => fs.promises.mkdir('trips/a/b', { recursive: true }),
  mkdirAgain: () => fs.promises.mkdir('trips/a', { recursive: true }),
  write: () => promisify(fs.writeFile)('trips/small', 'x'),
  writeEmpty: () => promisify(fs.writeFile)('trips/empty', ''),
  promiseWriteEmpty: () => fs.promises.writeFile('trips/empty', ''),
  promiseWriteLarge: () => fs.promises.writeFile('trips/large', Buffer.alloc(1200 * 1024)),
  promiseAppend: () => fs.promises.appendFile('trips/small', 'y'),
  read: () => promisify(fs.readFile)('trips/small'),
  readEmpty: () => promisify(fs.readFile)('trips/empty'),
  readLarge: () => promisify(fs.readFile)('trips/large'),
  readFolder: () => promisify(fs.readFile)('trips').catch(() => {}),
  promiseRead: () => fs.promises.readFile('trips/small'),
  promiseReadLarge: () => fs.promises.readFile('trips/large'),
  truncate: () => fs.promises.truncate('trips/large'),
  copy: () => fs.promises.copyFile('trips/small', 'trips/copy'),
  gzip: () => promisify(zlib.gzip)('text'),
  removeFile: () => fs.promises.rm('trips/copy'),
  removeMissing: () => fs.promises.rm('trips/none', { force: true }),
  removeTree: () => fs.promises.rm('trips', { recursive: true }),
};
(async () => {
  for (const [name, call] of Object.entries(calls)) {
    let trips = 0;
    let done = false;
    const result = call().then(() => { done = true; });
    while (!done) {
      await fs.promises.stat('.');
      trips++;
    }
    await result;
    console.log(name, trips);
  }
})();
