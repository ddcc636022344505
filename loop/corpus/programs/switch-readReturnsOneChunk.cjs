const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.push('a');
source.push('b');
console.log(String(source.read()));
