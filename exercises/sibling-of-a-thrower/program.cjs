process.on('uncaughtException', (error) => console.log('handled', error.message));

setImmediate(() => {
  process.nextTick(() => console.log('tick 1'));
  throw new Error('one');
});
setImmediate(() => {
  process.nextTick(() => console.log('tick 2'));
  console.log('two');
});
