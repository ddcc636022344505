function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setTimeout(() => console.log('5 ms'), 5);
setTimeout(() => {
  console.log('10 ms');
  block(30);
}, 10);
setTimeout(() => console.log('50 ms'), 50);
block(30);
