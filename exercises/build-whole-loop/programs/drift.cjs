function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

let beats = 0;
const interval = setInterval(() => {
  console.log(`beat ${++beats}`);
  if (beats === 2) clearInterval(interval);
}, 60);
setTimeout(() => console.log('timeout'), 135);
block(110);
