const fs = require('node:fs');

try {
  fs.stat(42, () => console.log('callback'));
} catch (error) {
  console.log('thrown:', error.code);
}
