const crypto = require('node:crypto');

function hash(rounds, word) {
  crypto.pbkdf2('a', 'b', rounds, 8, 'sha512', () => console.log(word));
}

hash(300_000, 'nut');
hash(1, 'cup');
