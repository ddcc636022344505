// An overdue timer and an immediate, set by a module's body.
setTimeout(() => console.log('timeout'), 1);
setImmediate(() => console.log('immediate'));
const until = Date.now() + 5;
while (Date.now() < until);
