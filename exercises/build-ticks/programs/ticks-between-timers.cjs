setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  console.log('timer 1');
}, 0);
setTimeout(() => console.log('timer 2'), 0);
