async function mapLimit(items, limit, work) {
  const results = [];
  let next = 0;

  async function worker() {
    while (next < items.length) {
      const index = next++;
      results[index] = await work(items[index]);
    }
  }

  await Promise.all(Array.from({ length: limit }, worker));
  return results;
}

module.exports = { mapLimit };
