const fs = require('node:fs');

fs.readFileSync(__filename);
console.log('after the blocking read');

fs.readFile(__filename, () => console.log('the other read is done'));
console.log('after the non-blocking read');
