const { once } = require('node:events');

async function exportRows(rows, out) {
  for (const row of rows) out.write(row);
  out.end();
  await once(out, 'finish');
}

module.exports = { exportRows };
