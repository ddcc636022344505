const fs = require('node:fs');

function report(error, stats) {
  console.log('error:', error && error.code, 'is a file:', stats && stats.isFile());
}

fs.stat(__filename, (error, stats) => {
  report(error, stats);
  fs.stat('no-such-file', report);
});
