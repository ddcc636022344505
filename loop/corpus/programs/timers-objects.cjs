// Timeout and Immediate objects: this, arguments, clearing by number, and bad callbacks.
const timeout = setTimeout(function (a, b) { console.log(this === timeout, a, b); }, 1.9, 'x', 'y');
console.log(timeout.constructor.name, timeout._idleTimeout, timeout._repeat, timeout._destroyed);
clearTimeout(+setTimeout(() => console.log('cleared by number')));
clearTimeout(setInterval(() => console.log('cleared as a timeout')));
clearImmediate(setImmediate(() => console.log('cleared immediate')));
clearTimeout(setImmediate(() => {}).unref());
for (const set of [setTimeout, setImmediate, process.nextTick, queueMicrotask]) {
  try { set('code'); } catch (error) { console.log(error.code, error.message); }
}
require('timers').setTimeout(() => console.log(timeout._destroyed, timeout.hasRef()), 30);
