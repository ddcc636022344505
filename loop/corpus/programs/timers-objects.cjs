// What the objects that timers return are called, and how they take misuse.
const timeout = setTimeout(() => console.log('still referenced'));
console.log(timeout.constructor.name, setImmediate(() => {}).constructor.name);
console.log(timeout.unref.call({}) === timeout, timeout.hasRef());

const { scheduler } = require('node:timers/promises');
try {
  new scheduler.constructor();
} catch (error) {
  console.log(scheduler.constructor.name, error.code);
}
