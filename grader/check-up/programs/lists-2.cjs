setTimeout(() => console.log('cup'), 100);
setTimeout(() => console.log('bay'), 50);
block(120);
setTimeout(() => console.log('mud'), 70);
setTimeout(() => console.log('pea'), 50);
block(100);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
