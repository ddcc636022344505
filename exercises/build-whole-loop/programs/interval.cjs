let beats = 0;
const interval = setInterval(() => {
  console.log(`beat ${++beats}`);
  process.nextTick(() => console.log('tick'));
  if (beats === 3) clearInterval(interval);
}, 10);
