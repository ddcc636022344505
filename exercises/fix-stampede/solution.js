function memoise(fetchOne) {
  const known = new Map();
  return async function get(key) {
    if (!known.has(key)) {
      const fetched = fetchOne(key).catch((error) => {
        known.delete(key);
        throw error;
      });
      known.set(key, fetched);
    }
    return known.get(key);
  };
}

module.exports = { memoise };
