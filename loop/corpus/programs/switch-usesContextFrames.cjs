// A default value, and whether disable() reaches a callback that is already queued.
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage({ defaultValue: 'default' });
console.log(storage.getStore());
storage.run('first', () => setImmediate(() => console.log(storage.getStore())));
storage.run('second', () => storage.disable());
