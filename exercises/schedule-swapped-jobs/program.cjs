const fs = require('node:fs');

const parts = [];
function add(part) {
  parts.push(part);
  if (parts.length === 2) console.log(parts.join(', '));
}

fs.stat(__filename, () => add('header'));
fs.stat(__filename, () => add('body'));
