const EventEmitter = require('node:events');
const { PassThrough } = require('node:stream');

class Job extends EventEmitter {
  id = 1;
}
const job = new Job();
console.log(job, Object.keys(job), JSON.stringify(job));
job.once('done', function report() {});
console.log(job);

const url = new URL('https://me@example.com:8080/a?x=1&y=2#top');
console.log(url, [[[url]]], Object.keys(url), JSON.stringify({ url }));
console.dir(url);
console.log('%s', url, new URLSearchParams({ ['k'.repeat(40)]: 'v'.repeat(40), b: 2 }));
console.log(new TextEncoder(), new TextDecoder());

const controller = new AbortController();
console.log(controller, [[controller]], [[[controller, controller.signal]]], new EventTarget());
console.log('%s', controller.signal, Object.assign(Buffer.from('a'), { tag: 'x' }));

// A stream that is too deep to show is only named.
console.log([[[new PassThrough()]]]);
