const { PassThrough, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const controller = new AbortController();
const sink = new Writable({ destroy: (_, done) => done(new Error('could not close')) });
pipeline(new PassThrough(), async function* () { try { await new Promise(setImmediate); } finally { throw new Error('own error'); } }, sink, { signal: controller.signal }).catch((error) => console.log(error.message));
controller.abort();
