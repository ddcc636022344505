const fs = require('node:fs/promises');

function openLog(path) {
  const appends = [];
  return {
    write(line) {
      appends.push(fs.appendFile(path, `${line}\n`));
    },
    async close() {
      await Promise.all(appends);
    },
  };
}

module.exports = { openLog };
