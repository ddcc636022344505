const fs = require('node:fs');

fs.readdir(__dirname, () => {
  setImmediate(() => console.log('owl'));
  setTimeout(() => console.log('fig'), 0);
  console.log('tea');
});
