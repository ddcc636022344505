const { pipeline, Readable, Writable } = require('stream');
const source = new Readable({ read() {} });
const sink = new Writable({ destroy: (error, done) => setImmediate(done, error) });
sink.on('close', () => console.log('sink closed'));
pipeline(source, sink, (error) => console.log('pipeline', error.message));
source.destroy(new Error('broken'));
sink.on('error', () => {});
