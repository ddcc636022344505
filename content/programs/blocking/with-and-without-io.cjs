const fs = require('node:fs');

fs.readFile(__filename, () => console.log('readFile: later, with I/O'));
setImmediate(() => console.log('setImmediate: later, with no I/O'));
[1].forEach(() => console.log('forEach: now'));
console.log('end of script');
