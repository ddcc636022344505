const { Readable } = require('node:stream');
const { setTimeout: sleep } = require('node:timers/promises');

(async () => {
  for await (const row of Readable.from(['a', 'b'])) {
    console.log('saving', row);
    await sleep(10);
    console.log('saved', row);
  }
  console.log('import complete');
})();
