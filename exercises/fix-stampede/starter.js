function memoise(fetchOne) {
  const known = new Map();
  return async function get(key) {
    if (!known.has(key)) known.set(key, await fetchOne(key));
    return known.get(key);
  };
}

module.exports = { memoise };
