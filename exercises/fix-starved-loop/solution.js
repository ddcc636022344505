const { setImmediate: nextTurn } = require('node:timers/promises');

async function mapInSlices(items, work) {
  const results = [];
  for (const item of items) {
    results.push(work(item));
    if (results.length % 10 === 0) await nextTurn();
  }
  return results;
}

module.exports = { mapInSlices };
