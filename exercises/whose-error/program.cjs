const { setTimeout: sleep } = require('node:timers/promises');

const signal = AbortSignal.timeout(20);
signal.addEventListener('abort', () => console.log('reason:', signal.reason.name));

sleep(500, null, { signal }).then(
  () => console.log('slept'),
  (error) => console.log('caught:', error.name),
);

const spare = AbortSignal.timeout(300);
spare.addEventListener('abort', () => console.log('spare timed out'));
