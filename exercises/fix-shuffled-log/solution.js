const fs = require('node:fs/promises');

function openLog(path) {
  let last = Promise.resolve();
  return {
    write(line) {
      last = last.then(() => fs.appendFile(path, `${line}\n`));
    },
    close() {
      return last;
    },
  };
}

module.exports = { openLog };
