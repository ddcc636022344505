setTimeout(() => console.log('timeout'), 1);
setImmediate(() => console.log('immediate'));

const until = Date.now() + 10;
while (Date.now() < until);
