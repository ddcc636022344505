const { inspect } = require('node:util');

class Job {
  id = 1;
  #secret = 2;
  get secret() { return this.#secret; }
}
class Retry extends Job {
  after = { ms: 5, policy: { backoff: { factor: 2 } } };
}
class Request {
  toString() { return 'my request'; }
}
class Queue extends Array {}
class Money {
  [inspect.custom](depth, options, show) { return `Money<${show({ cents: 5 }, options)}>`; }
}
console.log(new Job(), [[[new Job()]]]);
console.log(new Retry());
console.log('%s | %s | %O | %o | %j', new Retry(), new Request(), new Job(), new Job(), new Job());
console.log(Job, Retry, Queue.of(1, 2), new Money());
console.dir(new Money());
console.dir(new Retry(), { depth: 0 });
console.table([new Job(), { id: '日本' }]);
console.log(Object.keys(new Retry()), JSON.stringify(new Retry()), { ...new Job() });
console.log(Object.create(Map.prototype), Object.freeze(Object.create(null)), new (class Date {})());
console.log({ text: '{ Symbol(a): 1 }' });
