const { monitorEventLoopDelay } = require('node:perf_hooks');

const delay = monitorEventLoopDelay({ resolution: 10 });
delay.enable();

function block() {
  if (delay.count === 0) return setTimeout(block, 20);
  const until = Date.now() + 200;
  while (Date.now() < until);
  setTimeout(() => console.log('worst delay over 150 ms:', delay.max / 1e6 > 150), 50);
}
block();
