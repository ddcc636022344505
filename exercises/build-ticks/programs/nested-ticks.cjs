process.nextTick(() => {
  console.log('first');
  process.nextTick(() => {
    console.log('nested');
    setTimeout(() => console.log('timer from a tick'), 0);
  });
});
process.nextTick(() => console.log('second'));
