const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

if (isMainThread) {
  const stop = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { workerData: stop }).on('message', (text) => {
    console.log('worker:', text);
    if (text !== 'blocking') return;
    setTimeout(() => {
      console.log('main: timer');
      Atomics.store(stop, 0, 1);
    }, 10);
  });
} else {
  parentPort.postMessage('blocking');
  while (Atomics.load(workerData, 0) === 0);
  parentPort.postMessage('done');
}
