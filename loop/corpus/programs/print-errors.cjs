class HttpError extends Error {
  status = 503;
}
class Timeout extends Error {
  constructor(message) {
    super(message);
    this.name = 'Timeout';
    Error.captureStackTrace(this, Timeout);
  }
}
console.error(new HttpError('down', { cause: new Timeout('slow') }));
console.error(Object.getOwnPropertyNames(new Error('a', { cause: 1 })));
console.log(new Timeout('slow').stack.split('\n')[0], `${new HttpError('down')}`);
console.log(TypeError('a') instanceof Error, new TypeError().constructor === TypeError);
try {
  new URL('nowhere');
} catch (error) {
  console.log(error instanceof TypeError);
  console.error(error);
}
try {
  structuredClone({ run() {} });
} catch (error) {
  console.error(error);
}
Promise.any([Promise.reject(1)]).catch(console.log);
require('node:fs').stat('/missing', (error) => {
  console.error(error);
  const signal = AbortSignal.timeout(1);
  setTimeout(() => {
    console.error(signal.reason);
    Promise.reject(Object.assign(new RangeError('too far'), { at: { a: { b: { c: 1 } } } }));
  }, 30);
});
