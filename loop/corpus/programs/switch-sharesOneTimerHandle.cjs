// Two overdue timers of different delays: each list is an entry of its own on Node 10.
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  console.log('first');
}, 1);
setTimeout(() => console.log('second'), 2);
const until = Date.now() + 10;
while (Date.now() < until);
