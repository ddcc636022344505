const fs = require('fs');
fs.mkdirSync('listed/inner', { recursive: true });
console.log(fs.readdirSync('listed', { withFileTypes: true }));
