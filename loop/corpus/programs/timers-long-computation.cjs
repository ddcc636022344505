// A computation that never looks at the clock still takes time.
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 2);
let sum = 0;
for (let i = 0; i < 3e7; i++) sum += i % 7;
console.log(sum);
