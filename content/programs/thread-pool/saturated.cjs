const crypto = require('node:crypto');
const fs = require('node:fs');

let hashed = 0;
for (let i = 0; i < 4; i++) {
  crypto.pbkdf2('secret', 'salt', 20_000, 32, 'sha256', () => hashed++);
}
fs.stat(__filename, () => console.log('stat waited for a hash:', hashed > 0));
