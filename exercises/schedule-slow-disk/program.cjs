const fs = require('node:fs');

let settings = 'no settings';

fs.stat(__filename, () => {
  settings = 'its settings';
});

setTimeout(() => console.log(`server starts with ${settings}`), 10);
