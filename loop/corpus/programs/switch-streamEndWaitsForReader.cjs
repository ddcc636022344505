const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('a');
source.push(null);
process.nextTick(() => console.log('tick'));
source.on('data', () => console.log('data'));
