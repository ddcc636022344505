// Timers and immediates that queue a tick and then throw, in the middle and at the end of a batch.
process.on('uncaughtException', (error) => console.log('handler', error.message));
const thrower = (name, also) => () => {
  process.nextTick(() => console.log('tick of', name));
  if (also) also();
  throw new Error(name);
};
setTimeout(thrower('timer 1'), 1);
setTimeout(() => console.log('timer 2'), 1);
setImmediate(thrower('immediate 1'));
setImmediate(() => console.log('immediate 2'));
setImmediate(thrower('immediate 3', () => setImmediate(() => console.log('immediate 4'))));
const until = Date.now() + 5;
while (Date.now() < until);
