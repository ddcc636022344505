function block(ms) {
  const until = Date.now() + ms;
  while (Date.now() < until);
}

setTimeout(() => console.log('due at 30'), 30);
setTimeout(() => console.log('due at 50'), 50);
block(40);
setTimeout(() => console.log('due at 70'), 30);
block(50);
