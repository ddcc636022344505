const { Readable, Writable } = require('stream');
process.on('uncaughtException', (error) => console.log('uncaught', error.code));
const source = new Readable({ objectMode: true, read() {} });
source.pipe(new Writable({ write() {} })).on('error', (error) => console.log('error event', error.code));
source.push({ not: 'bytes' });
