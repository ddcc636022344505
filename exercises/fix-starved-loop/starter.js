async function mapInSlices(items, work) {
  const results = [];
  for (const item of items) {
    results.push(work(item));
    // Give other requests a chance.
    if (results.length % 10 === 0) await null;
  }
  return results;
}

module.exports = { mapInSlices };
