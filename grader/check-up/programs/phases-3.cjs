setImmediate(() => console.log('owl'));
setTimeout(() => console.log('bay'), 10);
block(50);

function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
