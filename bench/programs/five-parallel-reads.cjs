const { readFile } = require('node:fs');

for (let n = 1; n <= 5; n++) readFile(__filename, () => console.log(n));
