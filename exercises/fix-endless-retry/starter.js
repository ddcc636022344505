const { setTimeout: sleep } = require('node:timers/promises');

async function retry(attempt, ms, signal) {
  while (true) {
    try {
      return await attempt(signal);
    } catch {
      await sleep(ms);
    }
  }
}

module.exports = { retry };
