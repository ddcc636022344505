version: 1
right:
  - name: aborts a sleep
    code: |
      const { setTimeout: sleep } = require('node:timers/promises');

      class TimeoutError extends Error {
        constructor() {
          super('timed out');
          this.name = 'TimeoutError';
        }
      }

      exports.withTimeout = async (promise, ms) => {
        const controller = new AbortController();
        const timeout = sleep(ms, null, { signal: controller.signal }).then(() => {
          throw new TimeoutError();
        });
        try {
          return await Promise.race([promise, timeout]);
        } finally {
          controller.abort();
        }
      };
  - name: one promise
    code: |
      exports.withTimeout = (promise, ms) => new Promise((resolve, reject) => {
        const timer = setTimeout(reject, ms, new Error('timed out'));
        promise.then(resolve, reject).then(() => clearTimeout(timer));
      });
  - name: lets go of the timer once the work has settled
    code: |
      export async function withTimeout<T>(promise: Promise<T>, ms: number): Promise<T> {
        const limit = Promise.withResolvers<never>();
        const timer = setTimeout(() => limit.reject(new Error('timed out')), ms);
        try {
          return await Promise.race([promise, limit.promise]);
        } finally {
          timer.unref();
        }
      }
  - name: a demo with a long timer is left in
    edit:
      - ['module.exports', "withTimeout(new Promise((done) => setTimeout(done, 5000)), 100).catch(console.log);\nmodule.exports"]
wrong:
  - name: unref
    code: |
      exports.withTimeout = (promise, ms) =>
        Promise.race([promise, new Promise((resolve, reject) => setTimeout(reject, ms, new Error('timed out')).unref())]);
  - name: clears only on success
    edit:
      - ['.finally(() => clearTimeout(timer))', '.then((value) => (clearTimeout(timer), value))']
  - name: clears at once
    edit:
      - ['.finally(() => clearTimeout(timer))', '.finally(clearTimeout(timer))']
  - name: leaves a rejection unhandled
    edit:
      - ['  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));', "  promise.finally(() => clearTimeout(timer));\n  return Promise.race([promise, timeout]);"]
  - name: one timer for every call
    edit:
      - ["function withTimeout(promise, ms) {\n  let timer;", "let timer;\nfunction withTimeout(promise, ms) {"]
  - name: rejects with a string
    edit:
      - ["new Error('timed out')", "'timed out'"]
