// One thread runs jobs in turn, so two reads finish in the order of their trip counts.
process.env.UV_THREADPOOL_SIZE = 1;
const fs = require('fs');
fs.promises.readFile(__filename).then(() => console.log('promise'));
fs.readFile(__filename, () => console.log('callback'));
