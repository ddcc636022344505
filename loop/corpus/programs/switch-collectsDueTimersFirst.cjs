// A timer's last tick blocks, then refreshes loop time, so Node's re-armed handle is due again.
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  process.nextTick(() => {
    const until = Date.now() + 5;
    while (Date.now() < until);
    setTimeout(() => {}, 1);
  });
}, 1);
