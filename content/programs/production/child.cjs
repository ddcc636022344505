const { execFile } = require('node:child_process');

execFile(process.execPath, ['--print', '6 * 7'], (error, output) => {
  console.log('the child says', output.trim());
});
setImmediate(() => console.log('the parent carries on'));
