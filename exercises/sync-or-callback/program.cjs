const fs = require('node:fs');

fs.readFile(__filename, () => console.log('callback read'));
fs.readFileSync(__filename);
console.log('sync read');
