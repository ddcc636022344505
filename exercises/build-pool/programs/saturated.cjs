const crypto = require('node:crypto');
const fs = require('node:fs');

const hash = (callback) => crypto.pbkdf2('secret', 'salt', 100_000, 64, 'sha512', callback);

const finished = [];
function finish(name) {
  if (finished.push(name) === 5) console.log(`first to finish: ${finished[0]}`);
}

for (let job = 0; job < 4; job++) hash(() => finish('a hash'));
fs.stat(__filename, () => finish('the stat'));
