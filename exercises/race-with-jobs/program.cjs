setTimeout(() => {
  console.log('timeout');
  process.nextTick(() => console.log('tick'));
}, 0);

setImmediate(() => {
  console.log('immediate');
  Promise.resolve().then(() => console.log('promise'));
});
