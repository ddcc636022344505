const { pbkdf2 } = require('node:crypto');
const fs = require('node:fs');

// Change the pool size, and watch the timeline.
for (let n = 1; n <= 5; n++) {
  pbkdf2('secret', 'salt', n * 20_000, 64, 'sha512', () => {
    console.log('hash', n);
  });
}

fs.stat(__filename, () => console.log('stat'));
