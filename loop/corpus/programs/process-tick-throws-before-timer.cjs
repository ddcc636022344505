// A tick throws, and an overdue timer is the next entry into JavaScript.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => console.log('timer'), 1);
process.nextTick(() => { throw new Error('tick 1'); });
process.nextTick(() => console.log('tick 2'));
const until = Date.now() + 5;
while (Date.now() < until);
