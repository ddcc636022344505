const { setTimeout: sleep } = require('node:timers/promises');

async function keepTrying(attempt, ms, signal) {
  while (true) {
    signal.throwIfAborted();
    try {
      return await attempt(signal);
    } catch {
      await sleep(ms, null, { signal });
    }
  }
}

async function retry(attempt, ms, signal) {
  let giveUp;
  const aborted = new Promise((resolve, reject) => {
    giveUp = () => reject(signal.reason);
  });
  signal.addEventListener('abort', giveUp);
  try {
    return await Promise.race([aborted, keepTrying(attempt, ms, signal)]);
  } finally {
    signal.removeEventListener('abort', giveUp);
  }
}

module.exports = { retry };
