function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setTimeout(() => console.log('due at 40'), 40);
setTimeout(() => console.log('due at 60'), 60);
block(40);
setTimeout(() => console.log('due at 80'), 40);
block(45);
