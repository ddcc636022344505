// The main script throws into a handler, with a tick, a promise job and an overdue timer waiting.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => console.log('timer'), 1);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
const until = Date.now() + 5;
while (Date.now() < until);
throw new Error('script');
