process.env.UV_THREADPOOL_SIZE = '1';
const fs = require('node:fs');

fs.readFile(__filename, () => console.log('readFile'));
fs.stat(__filename, () => console.log('stat'));
