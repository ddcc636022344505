// A lookup of an address is only a tick; an observer of measures is told from an immediate.
const dns = require('dns');
dns.lookup('localhost', 4, (error, address) => {
  console.log('pool', address);
  new PerformanceObserver((list) => console.log('observed', list.getEntries()[0].duration)).observe({ type: 'measure' });
  setImmediate(() => console.log('earlier immediate'));
  performance.measure('span', { start: 10, end: 15 });
  setImmediate(() => console.log('later immediate'));
});
dns.lookup('127.0.0.1', (error, address) => console.log('tick', address));
Promise.resolve().then(() => console.log('promise'));
