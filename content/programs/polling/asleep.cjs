const { performance } = require('node:perf_hooks');

setImmediate(() => {
  const start = performance.eventLoopUtilization();
  setTimeout(() => {
    const { idle, active } = performance.eventLoopUtilization(start);
    console.log(idle > active ? 'mostly asleep' : 'mostly busy');
  }, 300);
});
