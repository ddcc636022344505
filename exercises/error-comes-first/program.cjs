const fs = require('node:fs');

try {
  fs.readFile('no-such-file', (error, data) => {
    console.log('callback', error.code, data);
  });
  console.log('requested');
} catch (error) {
  console.log('caught', error.code);
}
