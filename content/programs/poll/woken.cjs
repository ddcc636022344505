const fs = require('node:fs');

setTimeout(() => console.log('timer'), 300);
fs.readFile(__filename, () => console.log('file'));
