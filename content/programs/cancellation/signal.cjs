const { setTimeout: sleep } = require('node:timers/promises');

async function charge(signal) {
  await sleep(200, null, { signal });
  console.log('card charged');
}

const controller = new AbortController();
controller.signal.addEventListener('abort', () => console.log('abort event'));
charge(controller.signal).catch((error) => console.log(error.name));

setTimeout(() => {
  controller.abort();
  console.log('abort() has returned');
}, 50);
