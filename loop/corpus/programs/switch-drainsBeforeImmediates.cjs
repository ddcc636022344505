// Ticks that an exception leaves behind, against an immediate.
process.on('uncaughtException', (error) => console.log(error.message));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  for (const name of ['one', 'two', 'three', 'four']) {
    process.nextTick(() => {
      throw new Error(name);
    });
  }
}, 200);
