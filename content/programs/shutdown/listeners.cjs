const { setTimeout: sleep } = require('node:timers/promises');

process.on('SIGTERM', async () => {
  console.log('saving');
  await sleep(10);
  console.log('saved');
});

process.on('SIGTERM', () => {
  console.log('goodbye');
  process.exit(0);
});

process.emit('SIGTERM');
