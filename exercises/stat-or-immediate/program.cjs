const fs = require('node:fs');

fs.stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
