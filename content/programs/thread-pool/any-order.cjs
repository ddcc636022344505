const fs = require('node:fs');

fs.stat(__filename, () => console.log('submitted first'));
fs.stat(__dirname, () => console.log('submitted second'));
