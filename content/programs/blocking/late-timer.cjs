setTimeout(() => console.log('10 ms timer'), 10);

const until = Date.now() + 100;
while (Date.now() < until);
console.log('100 ms of blocking');
