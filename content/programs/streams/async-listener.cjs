const { Readable } = require('node:stream');
const { setTimeout: sleep } = require('node:timers/promises');

const rows = Readable.from(['a', 'b']);

rows.on('data', async (row) => {
  console.log('saving', row);
  await sleep(10);
  console.log('saved', row);
});
rows.on('end', () => console.log('import complete'));
