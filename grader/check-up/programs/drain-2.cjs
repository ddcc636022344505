setTimeout(() => process.nextTick(() => console.log('nut')), 10);
setTimeout(() => console.log('elk'), 10);
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
