const fs = require('node:fs');

fs.stat(__filename, function onStat(error, stats) {
  console.log('is a file:', stats.isFile());
});
console.log('submitted');
