function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setTimeout(() => console.log('due at 100'), 100);
setTimeout(() => console.log('due at 110'), 110);
block(90);
setTimeout(() => console.log('due at 190'), 100);
