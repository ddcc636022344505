const { pipeline } = require('node:stream/promises');

async function exportRows(rows, out) {
  await pipeline(rows, out);
}

module.exports = { exportRows };
