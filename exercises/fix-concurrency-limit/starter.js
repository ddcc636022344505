async function mapLimit(items, limit, work) {
  const results = [];
  for (let start = 0; start < items.length; start += limit) {
    const batch = items.slice(start, start + limit);
    results.push(...(await Promise.all(batch.map((item) => work(item)))));
  }
  return results;
}

module.exports = { mapLimit };
