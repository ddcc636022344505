const fs = require('node:fs');

fs.stat(__filename, () => console.log('first'));
fs.stat(__filename, () => console.log('second'));
console.log('submitted');
