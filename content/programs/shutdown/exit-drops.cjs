const fs = require('node:fs');

fs.writeFileSync('app.log', '');
process.on('exit', () => console.log('bytes in the log:', fs.statSync('app.log').size));

const log = fs.createWriteStream('app.log');
log.write('fatal');
log.end();
process.exit(1);
