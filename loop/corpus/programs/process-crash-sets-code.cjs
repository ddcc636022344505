// An exit listener changes the status of a crash, and its promise job never runs.
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode);
  Promise.resolve().then(() => console.log('promise'));
  process.exitCode = 9;
});
process.exitCode = 3;
queueMicrotask(() => { throw new Error('microtask'); });
queueMicrotask(() => console.log('next microtask'));
