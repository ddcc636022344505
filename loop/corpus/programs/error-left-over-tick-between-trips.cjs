// The first trip of readFile calls no callback of the program's, but it runs a tick left over.
const { readFile, stat } = require('node:fs');

process.on('uncaughtException', () => console.log('caught'));
process.env.UV_THREADPOOL_SIZE = '1';
readFile(__filename, () => console.log('read'));
stat(__filename, () => console.log('stat'));
for (const end = Date.now() + 30; Date.now() < end; );
process.nextTick(() => {
  process.nextTick(() => console.log('left over'));
  throw new Error('in a tick');
});
