const { setTimeout: sleep } = require('node:timers/promises');

async function charge() {
  await sleep(200);
  console.log('card charged');
  return 'paid';
}

async function pay() {
  for (const attempt of [1, 2]) {
    const result = await Promise.race([charge(), sleep(50, 'timed out')]);
    console.log('attempt', attempt, result);
    if (result === 'paid') return;
  }
}
pay();
