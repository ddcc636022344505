const step = () => new Promise(setImmediate);

async function work(signal) {
  for (const name of ['resize', 'upload', 'notify']) {
    signal.throwIfAborted();
    await step();
    console.log(name, 'done');
  }
}

const controller = new AbortController();
work(controller.signal).catch((error) => console.log(error.name));
controller.abort();
console.log('aborted');
