function block(ms) {
  const until = Date.now() + ms;
  while (Date.now() < until);
}

setTimeout(() => console.log('A'), 40);
setTimeout(() => console.log('B'), 60);
block(40);
setTimeout(() => console.log('C'), 40);
block(60);
