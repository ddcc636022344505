// One thread runs jobs in turn, so the call with fewer trips finishes first.
process.env.UV_THREADPOOL_SIZE = 1;
const fs = require('fs');
fs.readFile(__filename, () => console.log('readFile'));
fs.stat(__filename, () => console.log('stat'));
