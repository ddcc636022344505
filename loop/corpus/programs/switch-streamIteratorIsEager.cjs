const { Readable } = require('stream');
const source = new Readable({ objectMode: true, read() {} });
source.push('chunk');
source[Symbol.asyncIterator]().next().then(({ value }) => console.log(value));
Promise.resolve().then(() => console.log('job'));
