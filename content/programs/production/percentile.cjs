const { monitorEventLoopDelay } = require('node:perf_hooks');

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();

function block() {
  if (delay.count < 200) return setTimeout(block, 20);
  const until = Date.now() + 300;
  while (Date.now() < until);
  setTimeout(() => {
    console.log('the maximum shows it:', delay.max / 1e6 > 250);
    console.log('the 99th percentile shows it:', delay.percentile(99) / 1e6 > 250);
  }, 50);
}
block();
