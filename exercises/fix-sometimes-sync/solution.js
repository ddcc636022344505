function cached(fetchOne) {
  const known = new Map();
  return function get(key, callback) {
    if (known.has(key)) return process.nextTick(callback, null, known.get(key));
    fetchOne(key, (error, value) => {
      if (error) return callback(error);
      known.set(key, value);
      callback(null, value);
    });
  };
}

module.exports = { cached };
